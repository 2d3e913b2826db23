// How large the mazes come out, and so how many can share a page.
import type { Box } from '../core/grid/geometry.ts';
import { layOut } from '../core/grid/grid.ts';
import { isDrawn } from '../core/grid/mask-text.ts';
import { needsBoard } from '../core/rules/table.ts';
import type { Extent } from '../draw/figure.ts';
import { checkDensity, corridorOf } from '../formats/write/picture/density.ts';
import { MILLIMETRE, NARROWEST_CORRIDOR } from '../formats/write/picture/paper.ts';
import { say } from '../messages/phrase.ts';
import { arrange, HEADING, slotsIn, type Caption } from './layout.ts';
import { worksheetOptions, type WorksheetSettings } from './options.ts';
import type { Exercise } from './series.ts';
import { turnedExtent } from './turning.ts';

export const PER_PAGE = worksheetOptions.perPage.choices.map(Number);

/** A pencil needs more room than an eye that follows an answer. */
const PENCIL_CORRIDOR = 1.5 * MILLIMETRE;
/** A book's press keeps narrower corridors clear than an office printer does. */
const PRESS_CORRIDOR = 0.8 * MILLIMETRE;
/** A maze that is less roomy than this is turned, where that makes it so much larger. */
const ROOMY_CORRIDOR = 2.5 * MILLIMETRE;
const WORTH_TURNING = 1.25;
const NUMBER_HEIGHT = 12;
const SEED_HEIGHT = 24;

/** All that decides how much room a maze has. */
export interface Room {
  readonly settings: WorksheetSettings;
  readonly frame: Box;
  readonly codeSide: number;
}

export function captionIn({ settings, codeSide }: Room, answer: boolean): Caption {
  const height = (settings.book ? 0 : NUMBER_HEIGHT) + (settings.seeds ? SEED_HEIGHT : 0);
  return { height, codeSide: answer ? 0 : codeSide };
}

/** What a maze has of its part of the page, under a book's heading. */
export function mazeSlot({ settings: { book }, frame }: Room, perPage: number): Box {
  const [slot] = slotsIn(frame, perPage, book);
  return { ...slot, top: slot.top + (book ? HEADING : 0) };
}

/** A board never turns, as its rules and its answer speak of directions. */
export function isTurned(room: Room, exercise: Exercise, perPage: number, extent: Extent): boolean {
  if (needsBoard(exercise.rules)) return false;
  const upright = corridorIn(room, extent, perPage, false);
  if (upright >= ROOMY_CORRIDOR) return false;
  const gain = upright < PENCIL_CORRIDOR ? 1 : WORTH_TURNING;
  return corridorIn(room, turnedExtent(extent), perPage, false) > gain * upright;
}

function corridorIn(room: Room, extent: Extent, perPage: number, answer: boolean): number {
  const { scale } = arrange(extent, mazeSlot(room, perPage), captionIn(room, answer)).maze;
  return scale * corridorOf(extent);
}

/**
 * How many mazes and how many answers share a page: as wanted, or fewer where they need the room.
 * @throws InputError for a maze too dense for its part of the page.
 */
export function fitPages(
  room: Room,
  samples: readonly Exercise[],
  wanted: Readonly<Record<'mazes' | 'answers', number>>,
): typeof wanted {
  const { book, level, count } = room.settings;
  const answerCorridor = book ? PRESS_CORRIDOR : NARROWEST_CORRIDOR;
  const fits = (exercise: Exercise, extent: Extent, perPage: number, answers?: number): boolean => {
    const lying = isTurned(room, exercise, perPage, extent) ? turnedExtent(extent) : extent;
    const corridor = corridorIn(room, lying, answers ?? perPage, answers !== undefined);
    return corridor >= (answers ? answerCorridor : PENCIL_CORRIDOR);
  };
  const laid = samples.map((exercise) => [exercise, layOut(exercise.plan)] as const);
  const allFit = (perPage: number, answers?: number): boolean =>
    laid.every(([exercise, layout]) => fits(exercise, layout, perPage, answers));

  const roomy = PER_PAGE.findLast((most) => most <= wanted.mazes && allFit(most));
  // A name or a picture is to be looked at, so it shares a page only upright and at ease.
  const atEase = (perPage: number): boolean =>
    laid.every(
      ([{ recipe }, layout]) =>
        !isDrawn(recipe?.mask ?? '') || corridorIn(room, layout, perPage, false) >= ROOMY_CORRIDOR,
    );
  const usual = PER_PAGE.findLast((most) => most <= (roomy ?? 1) && atEase(most));
  const mazes = room.settings.perPage ?? usual ?? 1;
  const medium = say.worksheet.perPage(mazes, room.settings.paper.name);
  const easier = level !== 'recipe' && count > 0 ? say.book.easier() : undefined;
  const otherwise = roomy ? say.worksheet.fewerAPage(roomy) : easier;
  for (const exercise of samples.toReversed()) {
    checkDensity(exercise.plan, (layout) => fits(exercise, layout, mazes), medium, otherwise);
  }
  const answers = PER_PAGE.findLast((most) => most <= wanted.answers && allFit(mazes, most));
  return { mazes, answers: answers ?? mazes };
}

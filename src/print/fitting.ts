// How large the mazes come out, and so how many can share a page.
import type { Box } from '../core/grid/geometry.ts';
import { layOut } from '../core/grid/grid.ts';
import { ruleSets } from '../core/rules/table.ts';
import type { Extent } from '../draw/figure.ts';
import { checkDensity, corridorOf } from '../formats/write/picture/density.ts';
import { MILLIMETRE, NARROWEST_CORRIDOR } from '../formats/write/picture/paper.ts';
import { say } from '../messages/phrase.ts';
import { arrange, HEADING, slotsIn, type Caption } from './layout.ts';
import { worksheetOptions, type WorksheetSettings } from './options.ts';
import type { Puzzle } from './puzzles.ts';
import { turnedExtent } from './turning.ts';

export const PER_PAGE = worksheetOptions.perPage.choices.map(Number);

/** A pencil needs more room than an eye that follows an answer. */
const PENCIL_CORRIDOR = 1.5 * MILLIMETRE;
/** A book's press keeps narrower corridors clear than an office printer does. */
const PRESS_CORRIDOR = 0.8 * MILLIMETRE;
/** A maze is turned where that makes it this much larger; a figure only where it is also cramped. */
const WORTH_TURNING = 1.15;
const ROOMY_CORRIDOR = 3 * MILLIMETRE;
const NUMBER_HEIGHT = 12;
const SEED_HEIGHT = 24;

/** All that decides how much room a maze has. */
export interface Room {
  readonly settings: WorksheetSettings;
  readonly frame: Box;
  readonly codeSide: number;
  /** Whether mazes may lie on their sides. */
  readonly turning: boolean;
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
export function isTurned(room: Room, puzzle: Puzzle, perPage: number, extent: Extent): boolean {
  if (!room.turning || (puzzle.rules && ruleSets[puzzle.rules].onBoard)) return false;
  const upright = corridorIn(room, extent, perPage, false);
  const isFigure = Boolean(puzzle.recipe?.mask || puzzle.plan.mask);
  if (isFigure && upright >= ROOMY_CORRIDOR) return false;
  return corridorIn(room, turnedExtent(extent), perPage, false) > WORTH_TURNING * upright;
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
  samples: readonly Puzzle[],
  wanted: Readonly<Record<'mazes' | 'answers', number>>,
): typeof wanted {
  const { book, level, count } = room.settings;
  const answerCorridor = book ? PRESS_CORRIDOR : NARROWEST_CORRIDOR;
  const fits = (puzzle: Puzzle, extent: Extent, perPage: number, answers?: number): boolean => {
    const lying = isTurned(room, puzzle, perPage, extent) ? turnedExtent(extent) : extent;
    const corridor = corridorIn(room, lying, answers ?? perPage, answers !== undefined);
    return corridor >= (answers ? answerCorridor : PENCIL_CORRIDOR);
  };
  const laid = samples.map((puzzle) => [puzzle, layOut(puzzle.plan)] as const);
  const allFit = (perPage: number, answers?: number): boolean =>
    laid.every(([puzzle, layout]) => fits(puzzle, layout, perPage, answers));

  const roomy = PER_PAGE.findLast((most) => most <= wanted.mazes && allFit(most));
  const mazes = room.settings.perPage ?? roomy ?? 1;
  const medium = say.worksheet.perPage(mazes, room.settings.paper.name);
  const easier = level !== 'recipe' && count > 0 ? say.book.easier() : undefined;
  const otherwise = roomy ? say.worksheet.fewerAPage(roomy) : easier;
  for (const puzzle of samples.toReversed()) {
    checkDensity(puzzle.plan, (layout) => fits(puzzle, layout, mazes), medium, otherwise);
  }
  const answers = PER_PAGE.findLast((most) => most <= wanted.answers && allFit(mazes, most));
  return { mazes, answers: answers ?? mazes };
}

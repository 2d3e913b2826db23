import { layOut } from '../../core/grid/grid.ts';
import { decodeMask, isDrawn } from '../../core/grid/mask-text.ts';
import type { OutlineId } from '../../core/grid/outlines.ts';
import type { Maze } from '../../core/maze.ts';
import { planOf, readRecipe, type Recipe, type RecipeInput } from '../../core/recipe.ts';
import { needsBoard } from '../../core/rules/table.ts';
import { applyEdits } from '../../editor/edits.ts';
import { figureOutline, suggestedSpan, type Figure } from '../../formats/outline/cells.ts';
import { letterWord, wordOutline, type DrawText } from '../../formats/outline/word.ts';
import type { Pixels } from '../../formats/read/picture/reading.ts';
import { sizeToCover } from '../../game/sizes.ts';
import { say } from '../../messages/phrase.ts';
import type { App } from '../app.ts';
import { editable, rework } from '../make/editor.ts';
import { titleOf } from '../make/importing.ts';
import { dismissError, notify, reportFailure } from '../messages.ts';
import { Keeper } from '../mine/keeper.ts';
import { keepWord } from '../storage/outline-words.ts';
import { work } from '../work.ts';
import { changeRecipe, presentRecipe, seedFor } from './recipes.ts';

export type ReadPixels = (file: File) => Promise<Pixels>;

/** A picture's figure, as it is offered before it is used. */
export interface Offer {
  readonly name: string;
  readonly figure: Figure;
  /** Cells along its longer side: the fewest that show it, and as it is to be used. */
  readonly suggested: number;
  readonly span: number;
  readonly withDetails: boolean;
}

const OUTLINE_SIDE = 23;
const BOARD_OUTLINE_SIDE = 14;
/** A figure has no finer detail than this. */
const LONGEST_SPAN = 512;
const LARGEST_ZOOM = 8;

/** What an outline is put on: the maze's recipe, or for a drawing, its shape and size. */
export function recipeUnder({ recipe, grid }: Maze, seed = 'any'): Recipe {
  const { shape, columns, rows } = grid.plan;
  return recipe ?? readRecipe({ seed, shape, size: `${columns}x${rows}` });
}

/** Opens a maze inside a built-in outline, with enough cells to show it. */
export function changeOutline(app: App, mask: OutlineId | ''): Promise<void> {
  const base = baseOf(app);
  const { width, height } = layOut(planOf(base));
  const side = needsBoard(base.rules) ? BOARD_OUTLINE_SIDE : OUTLINE_SIDE;
  const cramped = mask !== '' && Math.min(width, height) < side;
  return openOutline(app, {
    mask,
    size: cramped ? sizeToCover(base.shape, side, side) : base.size,
  });
}

/** The link gets the resulting cells, so that the receiver's fonts do not matter. */
export async function outlineWord(app: App, typed: string, draw: DrawText): Promise<void> {
  if (typed.trim() === '') return;
  try {
    const word = letterWord(typed, draw);
    const base = baseOf(app);
    const room = hasChosenSize(app, base) ? areaOf(base) / word.dots.length : 1;
    const zoom = Math.min(LARGEST_ZOOM, Math.floor(Math.sqrt(room)) || 1);
    const outline = wordOutline(word, base.shape, zoom);
    keepWord(app, outline.mask, typed);
    await openOutline(app, { ...outline, ends: 'corners' }, typed);
  } catch (error) {
    reportFailure(app, error, say.outline.badWord());
  }
}

/** Finds the figure of a picture, at the size of the maze if that is enough to show it. */
export async function offerFigure(
  app: App,
  file: File,
  readPixels: ReadPixels,
): Promise<Offer | undefined> {
  dismissError(app);
  try {
    const figure = await work(app, {
      label: say.busy.reading(),
      runner: app.runners.make,
      job: async (jobs) => {
        await jobs.checkDrawing(file);
        return jobs.findFigure(await readPixels(file));
      },
    });
    const { width, height } = figure.body;
    const kept = Math.max(width, height) * Math.sqrt(areaOf(baseOf(app)) / (width * height));
    const suggested = suggestedSpan(figure);
    const span = Math.max(suggested, Math.min(LONGEST_SPAN, Math.round(kept)));
    return { name: titleOf(file), figure, suggested, span, withDetails: true };
  } catch (error) {
    reportFailure(app, error, say.outline.badPicture());
    return undefined;
  }
}

export function acceptOffer(app: App, { name, figure, span, withDetails }: Offer): Promise<void> {
  return openOutline(app, figureOutline(figure, baseOf(app).shape, span, withDetails), name);
}

/** Waits for a change of shape or rules, and says so where that has cost the maze its outline. */
export async function mindOutline(app: App, change: () => Promise<void>): Promise<void> {
  const { mask } = presentRecipe(app);
  await change();
  if (mask && !presentRecipe(app).mask) notify(app, say.chooser.outlineDropped());
}

/** A drawing stays under Mine, and a maze with a `name` joins it. A blank sheet gives way to a blank outline. */
async function openOutline(app: App, changes: RecipeInput, name?: string): Promise<void> {
  const before = app.getState().current;
  const sheet = editable(app.getState());
  const wasBlank = sheet && !sheet.recipe && applyEdits(sheet, [{ does: 'blank' }]) === sheet;
  await changeRecipe(app, { ...baseOf(app), ...changes });
  const { current } = app.getState();
  if (!current || current.serial === before?.serial) return;
  if (wasBlank) return rework(app, 'blank');
  if (before?.keeper) notify(app, say.chooser.drawingKept());
  if (name) await new Keeper(app, name).adopt(current.maze);
}

function baseOf(app: App): Recipe {
  const { current, mode } = app.getState();
  const isDrawing = current && !current.maze.recipe && mode.kind !== 'opening';
  return isDrawing ? recipeUnder(current.maze, seedFor(app)) : presentRecipe(app);
}

/** True where the user set the size, and not a level or an earlier outline. */
function hasChosenSize(app: App, { mask, size }: Recipe): boolean {
  if (!isDrawn(mask)) return !app.getState().current?.level;
  const { columns, rows } = decodeMask(mask);
  return size !== `${columns}x${rows}`;
}

function areaOf(recipe: Recipe): number {
  const { width, height } = layOut(planOf(recipe));
  return width * height;
}

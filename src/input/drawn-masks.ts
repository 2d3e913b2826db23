import { InputError } from '../core/errors.ts';
import { layOut } from '../core/grid/grid.ts';
import { encodeMask, isDrawn } from '../core/grid/mask-text.ts';
import { silhouette } from '../core/grid/silhouette.ts';
import { planOf, type Recipe } from '../core/recipe.ts';
import { sizeToCover } from '../game/sizes.ts';
import { say } from '../messages/phrase.ts';
import type { App } from '../store/app.ts';
import { changeRecipe } from '../store/mazes/recipes.ts';
import { reportFailure } from '../store/messages.ts';

const LONGEST_WORD = 40;
/** As many whole words as make a short line, or one long word. */
const LINE = /\S.{0,8}(?=\s|$)|\S+/gu;
const LETTER_PIXELS = 160;
const LONGEST_PICTURE_SIDE = 1024;
const LARGEST_FILE = 32 << 20;
/** Fewer cells than these could not show a letter, or a figure. */
const LETTER_CELLS = 20;
const PICTURE_SIDE = 30;

/** Gives the maze the outline of a word, as this device's fonts draw it. */
export async function maskByWord(app: App, typed: string, recipe: Recipe): Promise<void> {
  const word = typed.trim();
  if (word === '') return;
  try {
    if (Array.from(word).length > LONGEST_WORD)
      throw new InputError(say.failures.longWord(LONGEST_WORD));
    const { context, width, height } = lettered(word.match(LINE)!.map((line) => line.trim()));
    const scale = Math.max(LETTER_CELLS / LETTER_PIXELS, scaleToKeepArea(recipe, width, height));
    await applyMask(app, context, recipe, width * scale, height * scale);
  } catch (error) {
    reportFailure(app, error, say.failures.word());
  }
}

/** Gives the maze the outline of what is dark, or not transparent, in a picture. */
export async function maskByPicture(app: App, file: File, recipe: Recipe): Promise<void> {
  try {
    if (file.size > LARGEST_FILE) throw new InputError(say.failures.largePicture());
    const image = await loadImage(file);
    const { naturalWidth: width, naturalHeight: height } = image;
    const zoom = LONGEST_PICTURE_SIDE / Math.max(width, height);
    const context = blank(width * zoom, height * zoom);
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
    const least = PICTURE_SIDE / Math.sqrt(width * height);
    const scale = Math.max(least, scaleToKeepArea(recipe, width, height));
    await applyMask(app, context, recipe, width * scale, height * scale);
  } catch (error) {
    reportFailure(app, error, say.failures.picture());
  }
}

/** Centred lines of bold text on a clear ground, and the size of their ink. */
function lettered(lines: string[]): {
  context: OffscreenCanvasRenderingContext2D;
  width: number;
  height: number;
} {
  const style = {
    font: `800 ${LETTER_PIXELS}px 'Inter Variable', sans-serif`,
    letterSpacing: '8px',
    textAlign: 'center',
  };
  const ruler = Object.assign(blank(1, 1), style);
  const sizes = lines.map((line) => ruler.measureText(line));
  const width = Math.max(...sizes.map((size) => size.width));
  const leading = 1.1 * LETTER_PIXELS;
  const context = Object.assign(blank(width + leading, (lines.length + 1) * leading), style);
  lines.forEach((line, at) => context.fillText(line, (width + leading) / 2, (at + 1.2) * leading));
  const beyond = sizes[0].actualBoundingBoxAscent + sizes.at(-1)!.actualBoundingBoxDescent;
  return { context, width, height: (lines.length - 1) * leading + Math.max(beyond, leading / 2) };
}

async function loadImage(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw new InputError(say.failures.notAPicture());
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The link gets the resulting cells, so that the receiver's fonts do not matter. */
function applyMask(
  app: App,
  context: OffscreenCanvasRenderingContext2D,
  { shape }: Recipe,
  across: number,
  down: number,
): Promise<void> {
  const { data, width, height } = context.getImageData(
    0,
    0,
    context.canvas.width,
    context.canvas.height,
  );
  const size = sizeToCover(shape, across, down);
  const plan = planOf({ shape, size });
  const cells = silhouette(data, width, height, layOut(plan));
  return changeRecipe(app, { size, mask: encodeMask(cells, plan.columns, plan.rows) });
}

/** A size that the player chose is kept. One that an earlier figure needed is not. */
function scaleToKeepArea(recipe: Recipe, across: number, down: number): number {
  const { width, height } = layOut(planOf(recipe));
  return isDrawn(recipe.mask) ? 0 : Math.sqrt((width * height) / (across * down));
}

function blank(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext('2d')!;
}

import { InputError } from '../core/errors.ts';
import { layOut } from '../core/grid/grid.ts';
import { encodeMask, silhouette } from '../core/grid/masks.ts';
import { planOf, type Recipe } from '../core/recipe.ts';
import { sizeToCover } from '../game/sizes.ts';
import { changeRecipe } from './mazes.ts';
import { reportFailure } from './messages.ts';

const LONGEST_WORD = 40;
const LETTER_PIXELS = 160;
const LONGEST_PICTURE_SIDE = 1024;
const LARGEST_FILE = 32 << 20;
/** Fewer cells than these could not show a letter, or a figure. */
const LETTER_HEIGHT = 16;
const PICTURE_SIDE = 30;

/** Gives the maze the outline of a word, as this device's fonts draw it. */
export async function maskByWord(typed: string, recipe: Recipe): Promise<void> {
  const word = typed.trim();
  if (word === '') return;
  try {
    if (Array.from(word).length > LONGEST_WORD)
      throw new InputError(`it has over ${LONGEST_WORD} letters`);
    const font = `800 ${LETTER_PIXELS}px 'Inter Variable', sans-serif`;
    const ruler = Object.assign(blank(1, 1), { font, letterSpacing: '8px' });
    const {
      width,
      actualBoundingBoxAscent: above,
      actualBoundingBoxDescent: below,
    } = ruler.measureText(word);
    const context = Object.assign(blank(width + LETTER_PIXELS, 2 * LETTER_PIXELS), {
      font,
      letterSpacing: ruler.letterSpacing,
    });
    context.fillText(word, LETTER_PIXELS / 2, 1.3 * LETTER_PIXELS);
    const height = Math.max(above + below, LETTER_PIXELS / 2);
    const cells = Math.max(
      LETTER_HEIGHT * (height / LETTER_PIXELS) * 1.3,
      Math.sqrt((areaOf(recipe) * height) / width),
    );
    await applyMask(context, recipe, (cells * width) / height, cells);
  } catch (error) {
    reportFailure(error, 'That word makes no outline');
  }
}

/** Gives the maze the outline of what is dark, or not transparent, in a picture. */
export async function maskByPicture(file: File, recipe: Recipe): Promise<void> {
  try {
    if (file.size > LARGEST_FILE) throw new InputError('it is larger than 32 MB');
    const image = await loadImage(file);
    const { naturalWidth: width, naturalHeight: height } = image;
    const zoom = LONGEST_PICTURE_SIDE / Math.max(width, height);
    const context = blank(width * zoom, height * zoom);
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
    const scale = Math.sqrt(Math.max(areaOf(recipe), PICTURE_SIDE ** 2) / (width * height));
    await applyMask(context, recipe, width * scale, height * scale);
  } catch (error) {
    reportFailure(error, 'That picture makes no outline');
  }
}

async function loadImage(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw new InputError('this browser cannot read it as a picture');
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The link gets the resulting cells, so that the receiver's fonts do not matter. */
function applyMask(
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
  return changeRecipe({ size, mask: encodeMask(cells, plan.columns, plan.rows) });
}

function areaOf(recipe: Recipe): number {
  const { width, height } = layOut(planOf(recipe));
  return width * height;
}

function blank(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext('2d')!;
}

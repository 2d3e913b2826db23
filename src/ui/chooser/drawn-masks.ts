// What outlines need of the browser: its fonts, and its decoders, which read SVG only on a page.
import { InputError } from '../../core/errors.ts';
import { say } from '../../messages/phrase.ts';
import type { DrawText } from '../../formats/outline/word.ts';
import type { ReadPixels } from '../../store/mazes/outlines.ts';

/** Alphabets match Clew's own capitals. Chinese and the like need room between their strokes. */
const ALPHABETIC = {
  script: /^[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{N}\p{P}]/u,
  cells: 19,
  weight: 700,
};
const OTHER = { cells: 24, weight: 600 };
/** The most cells at which a name of three characters stays on one line. */
const FINE = { cells: 36, weight: 400 };
const LONGEST_PICTURE_SIDE = 1024;

/** Text as this device's fonts draw it, a pixel for each cell, standing on row `baseline`. */
export const drawText: DrawText = (text, baseline, fine) => {
  const isAlphabetic = ALPHABETIC.script.test(text);
  const { cells, weight } = isAlphabetic ? ALPHABETIC : fine ? FINE : OTHER;
  const font = `${weight} ${cells}px 'Inter Variable', sans-serif`;
  const width = Math.ceil(Object.assign(blank(1, 1), { font }).measureText(text).width) + cells;
  const context = Object.assign(blank(width, 2 * cells), { font });
  context.fillText(text, cells / 2, 1.5 * cells);
  const { data, height } = context.getImageData(0, 0, width, 2 * cells);
  const dots = new Uint8Array(width * height).map((_, dot) => Number(data[4 * dot + 3] > 110));
  // Other scripts reach under the baseline, where the links between letters would cut them.
  const foot = isAlphabetic ? 1.5 * cells : Math.floor(dots.lastIndexOf(1) / width) + 1;
  return { width, height, dots, top: baseline - foot };
};

export const readPixels: ReadPixels = async (file) => {
  const image = await loadImage(file);
  const zoom = LONGEST_PICTURE_SIDE / Math.max(image.naturalWidth, image.naturalHeight);
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
    Math.ceil(side * zoom),
  );
  const context = blank(width, height);
  // Or a thin line of a large picture would fall between the samples.
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
};

async function loadImage(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw new InputError(say.outline.notAPicture());
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function blank(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
}

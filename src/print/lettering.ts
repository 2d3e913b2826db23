import { encode } from 'fast-png';
import { InputError, quote } from '../core/errors.ts';
import { say } from '../messages/phrase.ts';

/** A line of text as a picture on white. Lengths are in ems. */
export interface Lettered {
  readonly png: Uint8Array;
  readonly width: number;
  readonly height: number;
  /** From the top of the picture down to the baseline. */
  readonly ascent: number;
}

/**
 * Pictures text that the embedded font cannot set, sharp enough for print at a `size` in points.
 * @throws InputError where it has no glyph for a character.
 */
export type Lettering = (text: string, bold: boolean, size?: number) => Lettered;

/** What lettering needs of a 2D canvas context. */
export interface TextCanvas {
  font: string;
  direction: string;
  textAlign: string;
  fillStyle: unknown;
  measureText(text: string): Metrics;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number): void;
  getImageData(x: number, y: number, width: number, height: number): { data: Uint8ClampedArray };
}

interface Metrics {
  readonly width: number;
  readonly actualBoundingBoxLeft: number;
  readonly actualBoundingBoxRight: number;
  readonly actualBoundingBoxAscent: number;
  readonly actualBoundingBoxDescent: number;
}

/** In points. One picture serves for all text up to this size. */
export const USUAL_SIZE = 22;
/** Printers ask for 300 pixels to the inch, and this gives 360. */
const PIXELS_A_POINT = 5;
/** Room above and below the baseline for stacked accents, and at the sides for overhangs. */
const ASCENT = 1.25;
const DESCENT = 0.5;
const OVERHANG = 0.0625;

/** Code points that no font has, short and long, as some browsers print their digits in the box. */
const UNASSIGNED = ['\u0378', '\u{4fff0}'];
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/gu;
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** Lettering by a canvas, which shapes and orders every script that its fonts cover. */
export function canvasLettering(
  createCanvas: (width: number, height: number) => TextCanvas,
  families: string,
): Lettering {
  return (text, bold, size = USUAL_SIZE) => {
    // A multiple of four keeps the baseline and the height on whole pixels.
    const em = 4 * Math.ceil((size * PIXELS_A_POINT) / 4);
    const font = `${bold ? 'bold ' : ''}${em}px ${families}`;
    const style = { font, textAlign: 'left', direction: RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr' };
    const ruler = Object.assign(createCanvas(1, 1), style);
    checkGlyphs(ruler, text);

    const width = Math.ceil(ruler.measureText(text).width + 2 * OVERHANG * em);
    const height = (ASCENT + DESCENT) * em;
    const canvas = Object.assign(createCanvas(width, height), style);
    canvas.fillStyle = '#ffffff';
    canvas.fillRect(0, 0, width, height);
    canvas.fillStyle = '#000000';
    canvas.fillText(text, OVERHANG * em, ASCENT * em);
    const withAlpha = canvas.getImageData(0, 0, width, height).data;
    const data = new Uint8Array(3 * width * height);
    for (let at = 0; at < data.length; at++) data[at] = withAlpha[at + Math.floor(at / 3)];
    const png = encode({ width, height, data, channels: 3 });
    return { png, width: width / em, height: height / em, ascent: ASCENT };
  };
}

/** A canvas draws a box for what it lacks and says nothing, so look for the box's measurements. */
function checkGlyphs(canvas: TextCanvas, text: string): void {
  const outline = (character: string): string => {
    const metrics = canvas.measureText(character);
    return [
      metrics.width,
      metrics.actualBoundingBoxLeft,
      metrics.actualBoundingBoxRight,
      metrics.actualBoundingBoxAscent,
      metrics.actualBoundingBoxDescent,
    ].join();
  };
  const boxes = UNASSIGNED.map(outline);
  for (const character of new Set(text.replace(INVISIBLE, ''))) {
    if (!boxes.includes(outline(character))) continue;
    throw new InputError(say.worksheet.noGlyph(quote(text), quote(character)));
  }
}

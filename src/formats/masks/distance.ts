import type { Mask } from './mask.ts';

/** Distances are whole numbers: this much to the next dot, and `SLANT` to the one at its corner. */
export const STEP = 5;
export const SLANT = 7;
const FAR = 60_000;

/** How far each dot is from the nearest that holds a value. One sweep down, and one back up. */
export function distancesTo({ width, height, dots }: Mask, value = 1): Uint16Array {
  const distances = new Uint16Array(dots.length);
  for (let dot = 0; dot < dots.length; dot++) distances[dot] = dots[dot] === value ? 0 : FAR;
  sweep(distances, width, height, 1);
  sweep(distances, width, height, -1);
  return distances;
}

function sweep(distances: Uint16Array, width: number, height: number, way: number): void {
  const back = way * width;
  let dot = way > 0 ? 0 : distances.length - 1;
  for (let y = 0; y < height; y++) {
    let last = FAR;
    let corner = FAR;
    let above = y > 0 ? distances[dot - back] : FAR;
    for (let x = 1; x <= width; x++, dot += way) {
      const ahead = y > 0 && x < width ? distances[dot - back + way] : FAR;
      const own = distances[dot];
      last = own && Math.min(own, Math.min(last, above) + STEP, Math.min(corner, ahead) + SLANT);
      distances[dot] = last;
      corner = above;
      above = ahead;
    }
  }
}

/** The width of a band whose middle is at a distance from its sides, and the reverse. */
export const widthAt = (distance: number): number => Math.max(1, (2 * distance) / STEP - 1);
export const middleOfBand = (width: number): number => ((width + 1) * STEP) / 2;

/** The widths of the bands in which distances were measured, taken along their crests. */
export function crestWidths(distances: Uint16Array, width: number): number[] {
  const widths: number[] = [];
  const stride = 1 + 2 * Math.floor(distances.length / 2e6);
  for (let dot = width + 1; dot < distances.length - width - 1; dot += stride) {
    const own = distances[dot];
    if (own === 0 || distances[dot - 1] > own || distances[dot + 1] > own) continue;
    if ((dot + 1) % width < 2) continue;
    const [up, down] = [dot - width, dot + width];
    const above = Math.max(distances[up - 1], distances[up], distances[up + 1]);
    const below = Math.max(distances[down - 1], distances[down], distances[down + 1]);
    if (above > own || below > own) continue;
    // A band of even width has two crests side by side.
    const twin = distances[up] === own || distances[down] === own;
    const even = twin && (distances[dot - 1] === own || distances[dot + 1] === own);
    widths.push(widthAt(own) + Number(even));
  }
  return widths;
}

/** Sets the dots whose distance is at least so much. */
export function atLeast(distances: Uint16Array, least: number, { width, height }: Mask): Mask {
  const dots = new Uint8Array(distances.length);
  for (let dot = 0; dot < dots.length; dot++) dots[dot] = distances[dot] >= least ? 1 : 0;
  return { width, height, dots };
}

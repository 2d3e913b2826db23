// The colours of the cells of a lattice.
import type { Point } from '../../../../core/grid/geometry.ts';
import { dotAt } from '../ink/mask.ts';
import type { Colour } from '../ink/sight.ts';
import type { Pixels } from '../reading.ts';
import type { Mapping } from './sheet.ts';

/** Colours that are nearer than this count as one. */
export const ALIKE = 32;
/** Where a cell is sampled, in cells from its centre. */
const SAMPLES = [-0.16, 0, 0.16];

/** The middle value of each channel, so that a thin line through a cell does not count. */
export function colourAt(pixels: Pixels, place: Mapping, { x, y }: Point): Colour {
  const { data } = pixels;
  const samples = SAMPLES.flatMap((down) =>
    SAMPLES.map((across) => 4 * dotAt(pixels, place({ x: x + across, y: y + down }))),
  );
  const part = (channel: number): number =>
    samples
      .map((at) => 255 - ((255 - data[at + channel]) * data[at + 3]) / 255)
      .sort((one, other) => one - other)[samples.length >> 1];
  return [part(0), part(1), part(2)];
}

export const differ = (one: Colour, other: Colour): number =>
  Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);

/** What is left of a colour without its grey. */
export function tintOf([red, green, blue]: Colour): Colour {
  const grey = (red + green + blue) / 3;
  return [red - grey, green - grey, blue - grey];
}

export const vividness = (colour: Colour): number => Math.hypot(...tintOf(colour));

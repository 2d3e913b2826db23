// Comparing and averaging colours.
import { quantile } from '../../../masks/mask.ts';
import type { Pixels } from '../reading.ts';

export type Colour = readonly [red: number, green: number, blue: number];

/** Colours that are nearer than this count as one. */
export const ALIKE = 32;

export function colourOfDot({ data }: Pixels, dot: number): Colour {
  return [data[4 * dot], data[4 * dot + 1], data[4 * dot + 2]];
}

/** The middle value of each channel. */
export function usualColour(colours: readonly Colour[]): Colour {
  const part = (channel: number): number => quantile(colours.map((colour) => colour[channel]));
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

/** From 0 to 360: red is 0, green 120 and blue 240. */
export function hueOf([red, green, blue]: Colour): number {
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((angle * 180) / Math.PI + 360) % 360;
}

export const huesApart = (one: number, other: number): number =>
  180 - Math.abs(180 - Math.abs(one - other));

import { channelsOf, colourOf } from './channels.ts';
import type { Theme } from './themes.ts';

export type Tint = (cell: number, theme: Theme) => string | undefined;

/** Points on the viridis scale, which stays in order under every kind of colour blindness. */
const VIRIDIS = ['#fde725', '#90d743', '#35b779', '#21918c', '#31688e', '#443983', '#440154'];
const SET_COLOURS = `#e69f00 #56b4e9 #009e73 #f0e442 #0072b2 #d55e00 #cc79a7 #8c6bd6 #7fb800
  #00b5b8 #a9714b #e8508c`.split(/\s+/);
const DISTANCE_SHADES = 64;

const NEAR_TO_FAR = Array.from({ length: DISTANCE_SHADES }, (_, shade) => {
  const place = (shade / (DISTANCE_SHADES - 1)) * (VIRIDIS.length - 1);
  return blend(VIRIDIS[Math.floor(place)], VIRIDIS[Math.ceil(place)], place % 1);
});

/** The colours of a distance map, nearest first. */
export const distanceScale = softened(NEAR_TO_FAR, 0.68);
export const setColours = softened(SET_COLOURS, 0.45);
const warning = softened(['#f2a300'], 0.42);

/** Negative distances, of cells that cannot be reached, get no colour. */
export function tintByDistance(distances: ArrayLike<number>, farthest: number): Tint {
  const shadesPerMove = (DISTANCE_SHADES - 1) / Math.max(1, farthest);
  return (cell, theme) =>
    distances[cell] < 0
      ? theme.rock
      : distanceScale(theme)[Math.round(distances[cell] * shadesPerMove)];
}

/** Cells that are not joined to any other yet get no colour. */
export function tintBySet(setOf: (cell: number) => number, passages: Uint8Array): Tint {
  return (cell, theme) => {
    if (passages[cell] === 0) return undefined;
    // Scrambled, so that sets a row apart do not share a colour.
    return setColours(theme)[(Math.imul(setOf(cell), 0x9e3779b1) >>> 16) % SET_COLOURS.length];
  };
}

export function warningColour(theme: Theme): string {
  return warning(theme)[0];
}

/** Marks cells that deserve a second look: a wrong turn, a region that cannot be reached. */
export function tintWhere(test: (cell: number) => boolean): Tint {
  return (cell, theme) => (test(cell) ? warningColour(theme) : undefined);
}

/** Colours thinned with a theme's paper, so that its walls and thread stand out on all of them. */
function softened(colours: readonly string[], strength: number): (theme: Theme) => string[] {
  const byTheme = new Map<Theme, string[]>();
  return (theme) => {
    if (!byTheme.has(theme))
      byTheme.set(
        theme,
        colours.map((colour) => blend(theme.paper, colour, strength)),
      );
    return byTheme.get(theme)!;
  };
}

export function blend(from: string, to: string, share: number): string {
  const other = channelsOf(to);
  return colourOf(channelsOf(from).map((one, at) => Math.round(one + (other[at] - one) * share)));
}

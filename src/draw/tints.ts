import { Mark } from '../core/trace/board.ts';
import { channelsOf, colourOf } from './channels.ts';
import type { Theme } from './themes.ts';

export type Tint = (cell: number, theme: Theme) => string | undefined;

/** Points on the viridis scale, which stays in order under every kind of colour blindness. */
const VIRIDIS = ['#fde725', '#90d743', '#35b779', '#21918c', '#31688e', '#443983', '#440154'];
/** The first are used most, so they are the least alike. */
const SET_COLOURS = `#56b4e9 #e69f00 #009e73 #8c6bd6 #e8508c #f0e442 #a9714b #0072b2 #7fb800
  #d55e00 #00b5b8 #cc79a7`.split(/\s+/);
const DISTANCE_SHADES = 64;
const DEPTH_SHADES = 12;

const NEAR_TO_FAR = Array.from({ length: DISTANCE_SHADES }, (_, shade) => {
  const place = (shade / (DISTANCE_SHADES - 1)) * (VIRIDIS.length - 1);
  return blend(VIRIDIS[Math.floor(place)], VIRIDIS[Math.ceil(place)], place % 1);
});

/** The colours of a distance map, nearest first. */
export const distanceScale = softened(NEAR_TO_FAR, 0.68);
export const setColours = softened(SET_COLOURS, 0.45);
const depthShades = Array.from({ length: DEPTH_SHADES }, (_, depth) =>
  softened(['#3f7fe0'], 0.72 - 0.6 * 0.8 ** depth),
);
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
export function tintBySet(colourAt: (cell: number) => number, passages: Uint8Array): Tint {
  return (cell, theme) => {
    if (passages[cell] === 0) return undefined;
    return setColours(theme)[colourAt(cell) % SET_COLOURS.length];
  };
}

/** The region in hand is warm, those that wait grow stronger with depth, and the rest are bare. */
export function tintByRegion(standingOf: (cell: number) => 'inHand' | 'done' | number): Tint {
  return (cell, theme) => {
    const standing = standingOf(cell);
    return standing === 'done' ? undefined : regionColour(theme, standing);
  };
}

export function regionColour(theme: Theme, standing: 'inHand' | number): string {
  if (standing === 'inHand') return theme.washes[Mark.Frontier];
  return depthShades[Math.min(standing, DEPTH_SHADES - 1)](theme)[0];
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

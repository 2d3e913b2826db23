// A second look at the picture itself, for walls too faint or too oddly coloured to be taken for ink.
import { between, type Point } from '../../../../core/grid/geometry.ts';
import { hasSlot } from '../../../../core/grid/slots.ts';
import { EAST, SOUTH } from '../../../../core/grid/square.ts';
import type { Pixels } from '../reading.ts';
import type { Fit } from './fit.ts';

/** An open side is suspect where it stands out by this share of what walls do. */
const SUSPECT = 0.28;
/** And a wall where it stands out by less than this share. */
const WEAK = 0.6;
/** Where a side is crossed, in cells from its middle. A line along the corridor misses two of them. */
const CROSSINGS = [-0.2, 0, 0.2];
/** In cells either side of a line: where floor is expected, and how far off a wall may be. */
const [FLOOR, OFF] = [0.45, 0.26];
/** Out of 255. Very thick walls show no ridge, and then there is nothing to compare with. */
const LEAST_CONTRAST = 24;
const MOST_CELLS = 40_000;

/** The middles of sides, as points of the maze: open ones that show a line, and weak walls. */
export function sharpnessOf(
  { reading, place }: Fit,
  pixels: Pixels,
): { faint: Point[]; weak: Point[] } {
  const { grid, passages } = reading;
  if (grid.plan.solid || grid.size > MOST_CELLS) return { faint: [], weak: [] };
  const centres = Array.from(passages, (_, cell) => place(grid.layout.centre(cell)));
  const sides = centres.flatMap((centre, cell) =>
    [EAST, SOUTH]
      .filter((slot) => grid.layout.distance(cell, grid.neighbour(cell, slot)) === 1)
      .map((slot) => ({
        cells: [cell, grid.neighbour(cell, slot)],
        isOpen: hasSlot(passages[cell], slot),
        ridge: ridgeBetween(pixels, centre, centres[grid.neighbour(cell, slot)]),
      })),
  );
  // Squared paper has a line on every side, so open sides have a usual ridge too.
  const [open, wall] = [true, false].map((kind) => {
    const ridges = Float32Array.from(
      sides.filter(({ isOpen }) => isOpen === kind),
      ({ ridge }) => ridge,
    );
    return ridges.sort()[ridges.length >> 1];
  });
  const middles = (kind: boolean, isOdd: (share: number) => boolean): Point[] =>
    (wall - open > LEAST_CONTRAST ? sides : [])
      .filter(({ isOpen, ridge }) => isOpen === kind && isOdd((ridge - open) / (wall - open)))
      .map(({ cells }) => between(grid.layout.centre(cells[0]), grid.layout.centre(cells[1]), 0.5));
  return {
    faint: middles(true, (share) => share > SUSPECT),
    weak: middles(false, (share) => share < WEAK),
  };
}

/** How far the side between two cells stands out from the floor of both, where it does so least. */
function ridgeBetween({ width, height, data }: Pixels, one: Point, other: Point): number {
  const [dx, dy] = [other.x - one.x, other.y - one.y];
  const step = Math.max(0.02, 0.8 / Math.hypot(dx, dy));
  let least = Infinity;
  for (const along of CROSSINGS) {
    const pixelAt = (off: number): number => {
      const x = Math.floor(one.x + (0.5 + off) * dx - along * dy);
      const y = Math.floor(one.y + (0.5 + off) * dy + along * dx);
      return 4 * (Math.min(height - 1, y) * width + x);
    };
    const [before, after] = [pixelAt(-FLOOR), pixelAt(FLOOR)];
    let most = 0;
    for (let off = -OFF; off <= OFF; off += step) {
      for (let channel = 0, at = pixelAt(off); channel < 4; channel++) {
        const rise = data[at + channel] - data[before + channel];
        const fall = data[at + channel] - data[after + channel];
        if (rise * fall > 0) most = Math.max(most, Math.min(Math.abs(rise), Math.abs(fall)));
      }
    }
    least = Math.min(least, most);
  }
  return least;
}

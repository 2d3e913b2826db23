import { between, type Point } from '../core/grid/geometry.ts';
import type { Maze } from '../core/maze.ts';
import { traceLine, type Surface } from './surface.ts';
import { bandOf, bandsOf, type Band } from './terrain-bands.ts';
import type { Theme } from './themes.ts';
import { blend } from './tints.ts';

/** A sign stands this far from the centre to a corner, clear of the thread and of numbers. */
const TO_CORNER = 0.54;
/** Half a sign's width, in inradii. */
const SIGN_RADIUS = 0.25;
/** The thickness of a sign's lines, as a share of that. */
export const SIGN_LINE = 0.3;

const washes = new WeakMap<Band, Map<string, Map<string, string>>>();

/** The colour of terrain over a floor, which may be paper or the wash of a search. */
export function washOf(band: Band, theme: Theme, floor = theme.paper): string {
  // Kept, since an overview asks for each of its pixels.
  const ink = theme.terrains[band.kind];
  if (!washes.has(band)) washes.set(band, new Map());
  const byInk = washes.get(band)!;
  if (!byInk.has(ink)) byInk.set(ink, new Map());
  const byFloor = byInk.get(ink)!;
  if (!byFloor.has(floor)) byFloor.set(floor, blend(floor, ink, band.depth));
  return byFloor.get(floor)!;
}

/** Those of the cells that have terrain, by band. */
export function byBand({ costs }: Maze, cells: readonly number[]): [Band, number[]][] {
  if (!costs) return [];
  const bands = bandsOf(costs);
  return bands.map((band) => [band, cells.filter((cell) => bandOf(bands, costs[cell]) === band)]);
}

export function drawTerrainSigns(
  surface: Surface,
  maze: Maze,
  theme: Theme,
  cells: readonly number[],
  numbered = false,
): void {
  const { layout } = maze.grid;
  // Beside a number, a sign shrinks into its corner.
  const [out, size] = numbered ? [0.76, 0.65 * SIGN_RADIUS] : [TO_CORNER, SIGN_RADIUS];
  const open = cells.filter((cell) => maze.passages[cell] !== 0);
  for (const [band, group] of byBand(maze, open)) {
    const places = group.map((cell) => between(layout.centre(cell), layout.corner(cell, 1), out));
    drawSign(surface, band, theme, places, size * layout.inradius);
  }
}

/** The sign of a band, at each of some places. */
export function drawSign(
  surface: Surface,
  { kind, sign }: Band,
  theme: Theme,
  places: readonly Point[],
  radius: number,
): void {
  if (places.length === 0) return;
  surface.stroke({ colour: theme.terrains[kind], width: SIGN_LINE * radius }, (pen) => {
    for (const { x, y } of places) {
      const moved = (value: number, at: number): number => (at % 2 ? y : x) + radius * value;
      for (const line of sign) traceLine(pen, line.map(moved));
    }
  });
}

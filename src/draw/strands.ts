import { between, gap, type Point } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import type { Layout } from '../core/grid/layout.ts';
import type { Surface } from './surface.ts';
import type { Theme } from './themes.ts';
import { threadWidth, traceBends, type Strand } from './thread.ts';
import { blend } from './tints.ts';

/** In inradii: where each pass through one door runs, to the right of its middle. */
const LANES = [0, 0.4, -0.4, 0.72, -0.72];
/** A thread that passes cells again is thinner, to leave room. */
const THINNING = 0.62;
/** The newest cells keep the thread's full colour; older ones pale in as many shades. */
const FRESH_CELLS = 8;
const SHADES = [1, 0.8, 0.62, 0.46, 0.34];

/** The strands of a thread through neighbouring cells. Each pass through a door has its own lane. */
export function strandsAlong(grid: Grid, cells: readonly number[]): Strand[] {
  const { layout } = grid;
  const taken = new Map<number, number[]>();
  let entry: { door: Point; aside: Point } | undefined;
  return cells.map((cell, at) => {
    const [centre, next, before] = [layout.centre(cell), cells.at(at + 1), entry];
    const from = before ? shifted(before.door, before.aside) : centre;
    if (next === undefined) return [from, between(from, centre, 0.5), centre];

    // Lanes are noted as seen from the lower cell, so that both ways through a door agree.
    const [id, way] = [
      Math.min(cell, next) * grid.size + Math.max(cell, next),
      Math.sign(next - cell),
    ];
    const used = taken.get(id) ?? [];
    const lane =
      LANES.find((each) => !used.includes(way * each)) ?? LANES[used.length % LANES.length];
    taken.set(id, [...used, way * lane]);
    const slot = grid.slotTo(cell, next);
    const [door, aside] = [layout.door(cell, slot), rightOf(layout, cell, slot, lane)];
    const to = shifted(door, aside);
    entry = { door: layout.door(next, grid.back(cell, slot)), aside };

    if (before && next === cells[at - 1]) {
      const [inner, outer] = [shifted(centre, before.aside), shifted(centre, aside)];
      return [from, inner, between(inner, outer, 0.5), outer, to];
    }
    if (!before || isLevel(before.door, centre, door)) return [from, between(from, to, 0.5), to];
    return [from, shifted(centre, corner(before.aside, aside)), to];
  });
}

/** Draws strands oldest first, so that a later pass lies over an earlier one. */
export function drawStrands(
  surface: Surface,
  grid: Grid,
  strands: readonly Strand[],
  theme: Theme,
  look: 'fading' | 'even',
): void {
  const width = THINNING * threadWidth(grid);
  const shades = look === 'fading' ? SHADES : [1];
  for (let age = shades.length - 1; age >= 0; age--) {
    const end = Math.max(0, strands.length - age * FRESH_CELLS);
    const first = age === shades.length - 1 ? 0 : Math.max(0, end - FRESH_CELLS);
    const part = strands.slice(first, end);
    const colour = blend(theme.paper, theme.thread, shades[age]);
    if (part.length > 0) surface.stroke({ colour, width }, (pen) => traceBends(pen, part));
  }
}

/** From the middle of a door to a lane, for one who leaves the cell by it. */
function rightOf(layout: Layout, cell: number, slot: number, lane: number): Point {
  const [one, two] = [
    layout.corner(cell, slot),
    layout.corner(cell, (slot + 1) % layout.sides(cell)),
  ];
  const scale = (lane * layout.inradius) / gap(one, two);
  return { x: (two.x - one.x) * scale, y: (two.y - one.y) * scale };
}

/** Where two lanes meet in a bend: their sum at a right angle, and less in a gentler one. */
function corner(one: Point, other: Point): Point {
  const lengths = Math.hypot(one.x, one.y) * Math.hypot(other.x, other.y);
  const cosine = lengths > 0 ? Math.max(0, (one.x * other.x + one.y * other.y) / lengths) : 0;
  return { x: (one.x + other.x) / (1 + cosine), y: (one.y + other.y) / (1 + cosine) };
}

function shifted({ x, y }: Point, by: Point): Point {
  return { x: x + by.x, y: y + by.y };
}

function isLevel(from: Point, by: Point, to: Point): boolean {
  return Math.hypot(from.x + to.x - 2 * by.x, from.y + to.y - 2 * by.y) < 0.05;
}

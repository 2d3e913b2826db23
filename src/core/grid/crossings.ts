import { say } from '../../messages/phrase.ts';
import { InputError } from '../errors.ts';
import type { Random } from '../random.ts';
import { layOut, type Grid, type GridPlan } from './grid.ts';
import { shapes } from './shapes.ts';
import { EAST, NORTH, SOUTH, WEST } from './square.ts';

/** A cell that can be a crossing becomes one `weave` times in this many. */
const ODDS = 250;

/** Picks crossings, as `GridPlan.crossings` has them, that leave a connected grid connected. */
export function chooseCrossings(plan: GridPlan, weave: number, random: Random): Uint8Array {
  const { columns, rows, mask } = plan;
  const crossings = new Uint8Array(columns * rows);
  const plain = (cell: number): boolean => mask?.[cell] !== 0 && !crossings[cell];
  for (let row = 1; row < rows - 1; row++) {
    for (let cell = row * columns + 1; cell < (row + 1) * columns - 1; cell++) {
      if (random.below(ODDS) >= weave || !canCross(plan, crossings, cell)) continue;
      const above = cell - columns;
      const below = cell + columns;
      // By way of any corner, the passage above still reaches the one beneath.
      const joined = plain(above - 1) || plain(above + 1) || plain(below - 1) || plain(below + 1);
      // Nothing is linked to the cell below yet, so only the passage across can close a loop.
      const mayLoop = crossings[above + 1] && (crossings[above - 1] || crossings[cell - 2]);
      if (joined && !mayLoop) crossings[cell] = 1 + (random.below(2) ? NORTH : EAST);
    }
  }
  return crossings;
}

/**
 * Checks a plan that came from a file, before a grid is built from it.
 * @throws InputError that names the fault.
 */
export function checkPlan(plan: GridPlan): void {
  const { shape, mask, crossings, solid } = plan;
  const { size, lattice } = layOut(plan);
  for (const [name, cells] of Object.entries({ mask, crossings })) {
    if (cells && cells.length !== size) {
      throw new InputError(say.stored.layerLength(name, size, cells.length));
    }
  }
  if (mask && !lattice) throw new InputError(say.stored.noMask(shape));
  if (mask?.some((kept) => kept > 1)) throw new InputError(say.stored.maskValues());
  if (solid && shape !== 'square') throw new InputError(say.stored.tilesNeedSquares(shape));
  if (!crossings) return;
  if (!shapes[shape].weaves) throw new InputError(say.stored.crossingsNeedSquares(shape));
  for (let cell = 0; cell < size; cell++) {
    if (!crossings[cell]) continue;
    if (crossings[cell] > 1 + EAST) throw new InputError(say.stored.crossingValues());
    if (!canCross(plan, crossings, cell)) {
      throw new InputError(say.stored.badCrossing(cell));
    }
  }
}

/** True where a cell exists and has four neighbours, none of them a crossing. */
function canCross({ columns, mask }: GridPlan, crossings: Uint8Array, cell: number): boolean {
  const column = cell % columns;
  if (column === 0 || column === columns - 1 || mask?.[cell] === 0) return false;
  if (cell < columns || cell + columns >= crossings.length) return false;
  const plain = (other: number): boolean => mask?.[other] !== 0 && !crossings[other];
  return plain(cell - 1) && plain(cell + 1) && plain(cell - columns) && plain(cell + columns);
}

/** The cell from which a tunnel runs under a crossing, and the slot by which it leaves that cell. */
export function tunnelUnder(grid: Grid, crossing: number): { cell: number; slot: number } {
  const side = grid.plan.crossings![crossing] - 1;
  return { cell: grid.layout.neighbour(crossing, side), slot: side === NORTH ? SOUTH : WEST };
}

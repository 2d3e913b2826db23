import { say } from '../../messages/phrase.ts';
import { InputError } from '../errors.ts';
import type { Grid } from './grid.ts';

/** Both count from 0 at the top left. */
export type Place = readonly [column: number, row: number];

/** @throws InputError that calls the place by `name`, where it is no cell of the grid. */
export function cellAtPlace(grid: Grid, name: string, [x, y]: Place): number {
  const { columns, rows } = latticeOf(grid, name);
  if (x < 0 || x >= columns || y < 0 || y >= rows) {
    throw new InputError(say.places.outside(name, x, y, columns - 1, rows - 1));
  }
  if (!grid.has(y * columns + x)) throw new InputError(say.places.inWall(name, x, y));
  return y * columns + x;
}

/** @throws InputError that says what `name` needs, where the cells do not stand in rows. */
export function latticeOf({ layout, plan }: Grid, name: string): { columns: number; rows: number } {
  if (layout.lattice) return layout.lattice;
  throw new InputError(say.places.needsRows(name, plan.shape));
}

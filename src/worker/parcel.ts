import { Grid, type GridPlan } from '../core/grid/grid.ts';
import type { Maze } from '../core/maze.ts';

/** A maze as plain data, which can cross to a worker and back. */
export interface Parcel extends Omit<Maze, 'grid'> {
  readonly plan: GridPlan;
}

export function wrap({ grid, passages, start, goals, recipe }: Maze): Parcel {
  return { plan: grid.plan, passages, start, goals, recipe };
}

export function unwrap({ plan, ...rest }: Parcel): Maze {
  return { grid: new Grid(plan), ...rest };
}

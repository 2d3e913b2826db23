import { shortestPath } from '../../../../core/distances.ts';
import { InputError } from '../../../../core/errors.ts';
import { EAST, SOUTH } from '../../../../core/grid/square.ts';
import type { Maze } from '../../../../core/maze.ts';
import { apart } from '../../../masks/mask.ts';
import { readPixels } from '../read.ts';
import type { PictureReading } from '../reading.ts';
import type { Specimen } from './specimens.ts';

/** `free` is the right route without the maze of cells. Only `wrong` misleads anyone. */
export type Verdict = 'right' | 'free' | 'doubted' | 'refused' | 'wrong';

export function verdictOn(specimen: Specimen): Verdict {
  let reading;
  try {
    reading = readPixels(specimen.pixels);
  } catch (error) {
    if (error instanceof InputError) return 'refused';
    throw error;
  }
  if (reading.doubts.length > 0 || !reading.from || !reading.to) return 'doubted';
  if (!followsSolution(reading, specimen)) return 'wrong';
  if (!reading.ruled) return 'free';
  return hasWallsOf(reading.ruled.maze, specimen.maze) ? 'right' : 'wrong';
}

/** True where the route passes the cells of the solution in order, and ends where that does. */
function followsSolution({ route }: PictureReading, { maze, place, ends }: Specimen): boolean {
  if (!route) return false;
  const centres = shortestPath(maze)!.map((cell) => place(maze.grid.layout.centre(cell)));
  const reach = 1.2 * apart(centres[0], centres[1]);
  const runs = (line: typeof centres): boolean =>
    apart(route[0], line[0]) < reach &&
    apart(route.at(-1)!, line.at(-1)!) < reach &&
    route.every((point) => line.some((centre) => apart(centre, point) < reach));
  return runs(centres) || (ends !== 'marks' && runs(centres.toReversed()));
}

/** A maze of tiles has a tile for each cell, wall and post. */
function hasWallsOf(read: Maze, { grid, passages }: Maze): boolean {
  const { columns, rows } = grid.plan;
  const { plan } = read.grid;
  if (!plan.solid) return plan.columns === columns && read.passages.join() === passages.join();
  if (plan.columns !== 2 * columns + 1 || plan.rows !== 2 * rows + 1) return false;
  return passages.every((open, cell) => {
    const tile = (2 * Math.floor(cell / columns) + 1) * plan.columns + 2 * (cell % columns) + 1;
    return ((read.passages[tile] ^ open) & grid.around(cell) & ((1 << EAST) | (1 << SOUTH))) === 0;
  });
}

import type { Maze } from '../core/maze.ts';
import { applyEdits } from './edits.ts';
import { freshSheet, resize, sameSize, type Size } from './resize.ts';

/** A change that goes over the whole maze, which then has `size`. */
export interface Rework {
  readonly does: 'blank' | 'connect' | 'resize';
  readonly size: Size;
}

/** The very same maze where nothing changes. */
export function reworked(maze: Maze, { does, size }: Rework): Maze {
  if (does === 'resize') return resize(maze, size);
  return sameSize(maze.grid.plan, size) ? applyEdits(maze, [{ does }]) : freshSheet(maze, size);
}

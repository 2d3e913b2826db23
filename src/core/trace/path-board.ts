import { linkTo } from '../grid/diagonals.ts';
import { NO_SLOT } from '../grid/slots.ts';
import type { Maze } from '../maze.ts';
import { Board, Mark } from './board.ts';

/** A board that shows nothing but a thread along a path. */
export function pathBoard({ grid, passages }: Maze, path: ArrayLike<number>): Board {
  const board = new Board(grid, passages);
  for (let index = 0; index < path.length; index++) {
    const link = index > 0 ? linkTo(grid, path[index], path[index - 1]) : NO_SLOT;
    board.setMark(path[index], Mark.Thread, link);
    board.head = path[index];
  }
  return board;
}

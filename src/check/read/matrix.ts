import { fewestMoves } from '../../core/distances.ts';
import { isPlainSquares } from '../../core/grid/diagonals.ts';
import type { Maze } from '../../core/maze.ts';
import { latticeIn } from '../lattices.ts';

const ROW = /^[[({ \t]*[01](?:[ \t,]*[01])*[\])}, \t]*$/;
/** A matrix with more ones in walls than this shows some other maze. */
const MOST_IN_WALLS = 2;

/** Redraws a matrix with 1 on the path and 0 elsewhere as tiles. Other text comes back as it is. */
export function withMatrixDrawn(maze: Maze, text: string): string {
  const tiles = isPlainSquares(maze.grid) && !maze.puzzle && latticeIn('tiles', maze)?.maze;
  if (!tiles) return text;
  const { grid } = tiles;
  const { columns } = grid.plan;
  const rows = text
    .split(/[\r\n]+/)
    .filter((line) => line.length >= columns && ROW.test(line))
    .map((line) => line.replace(/\D/g, ''));
  if (rows.length !== grid.plan.rows || rows.some((row) => row.length !== columns)) return text;

  let [onFloor, inWalls] = [0, 0];
  const drawn = rows.map((row, y) =>
    row.replace(/./g, (digit, x: number) => {
      const isFloor = grid.has(y * columns + x);
      if (digit === '0') return isFloor ? ' ' : '#';
      if (isFloor) onFloor++;
      else inWalls++;
      return '*';
    }),
  );
  const isMazeItself = onFloor === grid.cellCount && fewestMoves(tiles) !== onFloor - 1;
  return inWalls > MOST_IN_WALLS || isMazeItself ? text : drawn.join('\n');
}

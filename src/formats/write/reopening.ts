// What the text of a maze of tiles needs beyond its walls, so that it reopens as the same maze.
import type { Grid } from '../../core/grid/grid.ts';
import type { Maze } from '../../core/maze.ts';
import { SHADE } from '../puzzle-signs.ts';
import { Key } from '../read/text/legend/key.ts';
import { readTileText } from '../read/text/tile-text.ts';
import { isFramed } from '../read/tiles.ts';
import { unlessRefused } from '../refusals.ts';

/** A larger maze is judged by its frame alone. */
const MOST_TRIED = 100 * 100;

/** Floor takes the dot, so what was reached takes the ring. */
export function dotted(sign: string): string {
  return sign === ' ' ? '.' : sign === '.' ? 'o' : sign;
}

/** The lines of a maze of tiles, with dots for floor where spaces could be taken for a margin or for spacing. */
export function* withFloorShown(
  maze: Maze,
  draw: () => Iterable<string>,
  width: number,
): Generator<string> {
  if (readsBack(maze, draw)) return yield* draw();
  const tile = new RegExp(`(.)(${'.'.repeat(width - 1)})`, 'g');
  for (const line of draw()) {
    yield line.replace(tile, (_, sign: string, filler: string) => dotted(sign) + filler);
  }
}

/** The lines of a box drawing, shaded wherever they touch no floor. A cell takes 4 characters and 2 lines. */
export function* withWallsShaded(grid: Grid, lines: Iterable<string>): Generator<string> {
  const { columns, rows } = grid.plan;
  const isFloor = (column: number, row: number): boolean =>
    column >= 0 && column < columns && row >= 0 && row < rows && grid.has(row * columns + column);
  let y = 0;
  const touchesFloor = (column: number): boolean =>
    isFloor(column, (y - 1) >> 1) || isFloor(column, y >> 1);
  for (const line of lines) {
    yield Array.from(line.slice(0, 4 * columns + 1), (sign, x) =>
      touchesFloor((x - 1) >> 2) || touchesFloor(x >> 2) ? sign : SHADE,
    ).join('');
    y++;
  }
}

function readsBack({ grid, puzzle }: Maze, draw: () => Iterable<string>): boolean {
  const { columns, rows, mask } = grid.plan;
  if (!mask) return false;
  if (grid.size > MOST_TRIED || puzzle?.pieces.length)
    return isFramed({ columns, rows, floor: mask });
  // Editors and chat programs strip the spaces at the end of a line.
  const lines = Array.from(draw(), (text, at) => ({ text: text.trimEnd(), number: at + 1 }));
  const plan = unlessRefused(() => readTileText(lines, new Key()))?.grid.plan;
  return plan?.columns === columns && plan.mask?.join() === mask.join();
}

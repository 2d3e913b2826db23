// What the text of a maze of tiles needs beyond its walls, so that it reopens as the same maze.
import type { Grid } from '../../core/grid/grid.ts';
import type { Maze } from '../../core/maze.ts';
import { SHADE } from '../puzzle-signs.ts';

/** Finishes the lines of a maze of tiles, which are drawn `asTiles` of some width, or else as cells. */
export function* tilesToReopen(
  { grid }: Maze,
  lines: Iterable<string>,
  asTiles: boolean,
  width: number,
): Generator<string> {
  const dots = asTiles && losesSpaces(grid);
  const floor = new RegExp(`(.)${'.'.repeat(width - 1)}`, 'g');
  const DOTTED: Record<string, string> = { ' ': '.', '.': 'o' };
  let y = 0;
  for (const line of lines) {
    if (!asTiles) yield shaded(grid, line, y++);
    else yield dots ? line.replace(floor, (tile, sign: string) => (DOTTED[sign] ?? sign) + tile.slice(1)) : line;
  }
}

/** A line of a box drawing, shaded wherever it touches no floor. A cell takes 4 characters and 2 lines. */
function shaded(grid: Grid, line: string, y: number): string {
  const { columns, rows } = grid.plan;
  const isFloor = (column: number, row: number): boolean =>
    column >= 0 && column < columns && row >= 0 && row < rows && grid.has(row * columns + column);
  const signs = Array.from(line.slice(0, 4 * columns + 1), (sign, x) => {
    const beside = [(x - 1) >> 2, x >> 2];
    const touches = beside.some((column) => isFloor(column, (y - 1) >> 1) || isFloor(column, y >> 1));
    return touches ? sign : SHADE;
  });
  return signs.join('');
}

/** True where floor in spaces could be taken for a margin, a blank line or the spacing of wide tiles. */
function losesSpaces(grid: Grid): boolean {
  const { columns, rows } = grid.plan;
  const walledColumns = new Uint8Array(columns);
  let isDoubled = true;
  for (let row = 0; row < rows; row++) {
    let walls = 0;
    for (let column = 0, tile = row * columns; column < columns; column++, tile++) {
      if (column % 2 === 1) isDoubled &&= grid.has(tile) === grid.has(tile - 1);
      if (!grid.has(tile)) walls += walledColumns[column] = 1;
    }
    if (walls < (row % (rows - 1) === 0 ? 2 : 1)) return true;
  }
  const isSpaced = walledColumns.every((walled, column) => column % 2 === 0 || !walled);
  return isSpaced || isDoubled || !walledColumns[0] || !walledColumns[columns - 1];
}

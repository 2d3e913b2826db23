// Terrain in text: each cell that costs more than 1 holds that number, after its sign if it has one.
import type { Maze } from '../../core/maze.ts';
import { costTileWidth } from '../puzzle-signs.ts';
import { dotted } from './reopening.ts';
import type { TileRows } from './tile-rows.ts';

/** The greatest cost of a cell that exists. */
export function mostCostOf({ grid, costs }: Maze): number {
  return costs?.reduce((most, cost, cell) => (cost > most && grid.has(cell) ? cost : most), 1) ?? 1;
}

/**
 * Writes the costs into lines whose tiles are `step` characters wide. Tiles of two widen until any
 * cost fits. Tiles of one become the fields of a table, which a program can split whatever the costs.
 */
export function* withCosts(
  maze: Maze,
  rows: TileRows,
  lines: Iterable<string>,
  step: number,
): Generator<string> {
  const { grid, costs, start } = maze;
  const { columns } = grid.plan;
  const isTable = step === 1;
  const width = costTileWidth(String(mostCostOf(maze)).length, !rows.solid);

  // Without a wall, only a cost on the start tells the numbers from signs for walls.
  const isField = rows.solid && grid.cellCount === grid.size;
  const fieldOf = (cell: number, sign: string): string => {
    if (costs![cell] === 1 && !(isField && cell === start))
      return isTable || rows.solid ? dotted(sign) : sign;
    return (sign === ' ' ? '' : isTable ? `${dotted(sign)}:` : sign) + costs![cell];
  };
  let first = 0;
  let y = 0;
  for (const line of lines) {
    const tiles = isTable ? line.split('') : line.match(/..?/g)!;
    if (rows.placeOf(first).y === y++) {
      for (let cell = first; cell < first + columns; cell++) {
        const { x } = rows.placeOf(cell);
        if (grid.has(cell)) tiles[x] = fieldOf(cell, tiles[x][0]).padEnd(isTable ? 1 : width);
      }
      first += columns;
    }
    yield isTable ? tiles.join() : tiles.map((tile) => tile.padEnd(width, tile[1])).join('');
  }
}

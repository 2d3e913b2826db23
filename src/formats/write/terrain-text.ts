// Terrain in text: each cell that costs more than 1 holds that number, after its sign if it has one.
import type { Maze } from '../../core/maze.ts';
import { costTileWidth } from '../puzzle-signs.ts';
import { dotted } from './reopening.ts';
import type { TileRows } from './tile-rows.ts';

/** The greatest cost of a cell that exists. */
export function mostCostOf({ grid, costs }: Maze): number {
  return costs?.reduce((most, cost, cell) => (cost > most && grid.has(cell) ? cost : most), 1) ?? 1;
}

interface Setting {
  /** Makes each character a field of a table, which a program can split. Otherwise a tile is two. */
  readonly isTable: boolean;
  /** A path can be followed only where the fields line up. */
  readonly hasPath: boolean;
  readonly mostCost: number;
  /** The row of tiles that the lines begin with. */
  readonly top?: number;
}

/** Writes the costs into the lines of a maze, and widens its tiles until any cost fits. */
export function* withCosts(
  maze: Maze,
  rows: TileRows,
  lines: Iterable<string>,
  { isTable, hasPath, mostCost, top = 0 }: Setting,
): Generator<string> {
  const { grid, costs, start } = maze;
  const digits = String(mostCost).length;
  const width = isTable && !hasPath ? 1 : costTileWidth(digits, !rows.solid && !isTable);
  // Without a wall, only a cost on the start tells the numbers from signs for walls.
  const isOpenField = rows.solid && grid.cellCount === grid.size;
  const fieldOf = (cell: number, sign: string): string => {
    const shown = isTable || rows.solid ? dotted(sign) : sign;
    if (costs![cell] === 1 && !(isOpenField && cell === start)) return shown;
    return (sign === ' ' ? '' : isTable ? `${shown}:` : sign) + costs![cell];
  };
  let [cell, y] = [(rows.solid ? top : top >> 1) * grid.plan.columns, top];
  for (const line of lines) {
    const tiles = isTable ? line.split('') : line.match(/..?/g)!;
    for (; rows.placeOf(cell).y === y; cell++) {
      const { x } = rows.placeOf(cell);
      if (grid.has(cell)) tiles[x] = fieldOf(cell, tiles[x][0]).padEnd(width);
    }
    yield tiles.map((tile) => tile.padEnd(width, tile[1])).join(isTable ? ',' : '');
    y++;
  }
}

// Text has no signs for terrain, but a maze of tiles is also a table of costs, which Clew reads.

import type { Maze } from '../../core/maze.ts';
import { say, type Phrase } from '../../messages/phrase.ts';

/** Why text in some style would lose the terrain of a maze, if it would. */
export function terrainRefusal(
  { grid, costs }: Maze,
  style: string,
  hasMarks = false,
): Phrase | undefined {
  if (!costs) return undefined;
  if (!grid.plan.solid) return say.writing.textHasNoTerrain();
  if (style !== 'tiles') return say.writing.terrainNeedsTiles();
  // Without a comma in its row, 12 would be read as two tiles.
  if (grid.plan.columns === 1) return say.writing.terrainInOneColumn();
  return hasMarks ? say.writing.terrainOrPath() : undefined;
}

/** The rows of a maze of tiles, with commas between its costs. An end that costs 8 is `S:8`. */
export function* costLines({ grid, start, goals, costs }: Maze): Generator<string> {
  const { columns } = grid.plan;
  const ends = new Map([...goals.map((goal) => [goal, 'E'] as const), [start, 'S']]);
  const fieldOf = (tile: number): string => {
    if (!grid.has(tile)) return '#';
    const parts = [ends.get(tile), costs![tile] > 1 && costs![tile]];
    return parts.filter(Boolean).join(':') || '.';
  };
  for (let first = 0; first < grid.size; first += columns) {
    const fields = Array.from({ length: columns }, (_, column) => fieldOf(first + column));
    yield `${fields.join()}\n`;
  }
}

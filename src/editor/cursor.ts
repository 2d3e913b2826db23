import { NO_CELL } from '../core/grid/layout.ts';
import { hasSlot, slotsOf, withSlot } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { describeGround, describeKeys } from '../game/narration.ts';
import { placeOf } from '../game/places.ts';
import { nameOf } from '../game/puzzle-words.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Edit } from './edits.ts';
import { pieceAt } from './strokes/pieces.ts';
import { steer, type Arrow, type Direction, type Steer } from '../game/steering.ts';

/** The editor's cursor takes the player's keys, but passes through walls and left-out cells. */
export function steerCursor(maze: Maze, cell: number, way: Direction, leaning?: Arrow): Steer {
  return steer(openAt(maze, cell), cell, way, leaning);
}

/** The edit that turns a side of a cell from wall to passage, or back. */
export function toggleWall({ grid, passages }: Maze, cell: number, slot: number): Edit {
  const other = grid.layout.neighbour(cell, slot);
  if (grid.plan.solid) return { does: grid.has(other) ? 'exclude' : 'include', cell: other };
  return { does: hasSlot(passages[cell], slot) ? 'close' : 'open', cell, slot };
}

/** Where a cell is, what it holds, and its open sides by the keys that lead to them. */
export function describeCell(maze: Maze, cell: number): Phrase {
  const { grid, passages, start, goals } = maze;
  const place = placeOf(grid, cell);
  if (!grid.has(cell)) return say.cursor[grid.plan.solid ? 'onWall' : 'leftOut'](place);
  const plain = goals.includes(cell) ? say.cursor.onGoal : say.narration.at;
  const open = slotsOf(passages[cell]).map((slot) => describeKeys(openAt(maze, cell), cell, slot));
  const piece = pieceAt(maze, cell);
  return say.text.sentences([
    (cell === start ? say.cursor.onStart : plain)(place),
    ...(piece ? [say.cursor.holds(nameOf(piece))] : []),
    ...describeGround(maze, cell),
    say.cursor.sides(open),
  ]);
}

/** As much of a maze as steering looks at, with every inner side of one cell open. */
function openAt(maze: Maze, cell: number): Maze {
  const { layout } = maze.grid;
  const passages = new Uint8Array(cell + 1);
  for (let slot = 0; slot < layout.sides(cell); slot++) {
    if (layout.neighbour(cell, slot) !== NO_CELL) passages[cell] = withSlot(passages[cell], slot);
  }
  return { ...maze, passages };
}

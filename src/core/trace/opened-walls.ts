import { sortIntoBlocks } from '../generators/blocks.ts';
import { NO_WALL, wallAt, wallCell, wallSlot } from '../generators/walls.ts';
import type { Board } from './board.ts';
import { cellOf, lineOf, slotOf, stretchesOf, type Trace } from './trace.ts';

/** For each step from `from` up to `to`: the wall that it opens, or `NO_WALL`. */
export function openedWalls(trace: Trace, from: number, to: number): Int32Array {
  const walls = new Int32Array(to - from);
  for (const { script, firstStep, end } of stretchesOf(trace)) {
    // `NO_WALL` has every bit set, so an "or" stands in for a branch that cannot be predicted.
    const unlessOpened = Int32Array.from(script.lines, ({ wall }) =>
      wall === 'open' ? 0 : NO_WALL,
    );
    for (let index = Math.max(from, firstStep); index < Math.min(to, end); index++) {
      const step = trace.steps[index];
      walls[index - from] = wallAt(cellOf(step), slotOf(step)) | unlessOpened[lineOf(step)];
    }
  }
  return walls;
}

export function openInBlocks(board: Board, walls: Int32Array): void {
  const { grid, passages } = board;
  const sorted = sortIntoBlocks(grid, walls);
  for (let at = 0; at < sorted.length; at += 2) {
    grid.open(passages, wallCell(sorted[at]), wallSlot(sorted[at]));
  }
  board.touchAll();
}

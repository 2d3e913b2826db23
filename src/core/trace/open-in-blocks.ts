import { sortIntoBlocks } from '../grid/blocks.ts';
import { wallAt, wallCell, wallSlot } from '../grid/walls.ts';
import type { Board } from './board.ts';
import type { Script } from './script.ts';
import { cellOf, lineOf, slotOf } from './trace.ts';

/** Opens the walls that some steps of a script open, in the order that is quickest. */
export function openInBlocks(board: Board, script: Script, steps: Int32Array): void {
  const { grid, passages } = board;
  const opens = Uint8Array.from(script.lines, ({ wall }) => Number(wall === 'open'));
  const walls = new Int32Array(steps.length);
  let count = 0;
  for (let at = 0; at < steps.length; at++) {
    walls[count] = wallAt(cellOf(steps[at]), slotOf(steps[at]));
    count += opens[lineOf(steps[at])];
  }
  const { sorted } = sortIntoBlocks(grid, walls.subarray(0, count));
  for (let at = 0; at < sorted.length; at++) {
    grid.open(passages, wallCell(sorted[at]), wallSlot(sorted[at]));
  }
  board.touchAll();
}

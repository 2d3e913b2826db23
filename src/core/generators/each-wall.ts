import { Stack } from '../lists/stack.ts';
import { forEachOnSeam, needsBlocks, sortIntoBlocks } from './blocks.ts';
import type { Carving } from './generator.ts';
import type { DisjointSets } from './sets.ts';
import { wallCell, wallSlot } from './walls.ts';

/**
 * Visits a list of walls, to merge the sets on both sides of each. With a tracer, each visit reports one step.
 *
 * A whole large maze goes block by block, with the same outcome and the steps in the same order. Cells on
 * the seams between blocks are anchors. A set without one lies wholly in its block, so nothing
 * elsewhere can change it. Only a wall between two anchored sets must wait for the other blocks.
 */
export function forEachWall(
  { grid, chamber, trace }: Carving,
  walls: Int32Array,
  sets: DisjointSets,
  visit: (cell: number, slot: number) => void,
): void {
  if (chamber || !needsBlocks(grid, walls.length)) {
    for (let at = 0; at < walls.length; at++) visit(wallCell(walls[at]), wallSlot(walls[at]));
    return;
  }

  forEachOnSeam(grid, (cell) => sets.anchor(cell));
  const sorted = sortIntoBlocks(grid, walls);
  const waiting = new Stack();
  // The walls' indexes in the order of their visits. They overwrite what has been read.
  const visited = sorted.subarray(0, walls.length);
  let count = 0;
  const take = (wall: number, index: number, early: boolean): void => {
    const one = sets.find(wallCell(wall));
    const other = sets.find(grid.neighbour(wallCell(wall), wallSlot(wall)));
    const mustWait = early && one !== other && sets.isAnchor(one) && sets.isAnchor(other);
    if (mustWait) return waiting.push(index);
    visit(wallCell(wall), wallSlot(wall));
    visited[count++] = index;
    if (one !== other) trace?.merged(index, one, other, sets.find(one));
  };
  for (let at = 0; at < sorted.length; at += 2) take(sorted[at], sorted[at + 1], true);
  for (const index of new Int32Array(waiting.toArray()).sort()) take(walls[index], index, false);
  trace?.reorder(visited);
}

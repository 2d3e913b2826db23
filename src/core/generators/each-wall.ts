import { Stack } from '../lists/stack.ts';
import { forEachOnSeam, needsBlocks, sortIntoBlocks } from './blocks.ts';
import type { Carving } from './generator.ts';
import type { DisjointSets } from './sets.ts';
import { NO_WALL, wallCell, wallSlot } from './walls.ts';

/**
 * Visits a list of walls, to merge the sets on both sides of each. With a tracer, each visit reports one step.
 *
 * A long list goes block by block, with the same outcome and the steps in the same order. Cells on
 * the seams between blocks are anchors. A set without one lies wholly in its block, so nothing
 * elsewhere can change it. Only a wall between two anchored sets must wait for the other blocks.
 */
export function forEachWall(
  { grid, trace }: Pick<Carving, 'grid' | 'trace'>,
  walls: Int32Array,
  sets: Pick<DisjointSets, 'find' | 'anchor' | 'isAnchor'>,
  visit: (cell: number, slot: number, index: number) => void,
): void {
  const take = (wall: number, index: number): void => visit(wallCell(wall), wallSlot(wall), index);
  if (!needsBlocks(grid, walls.length)) {
    for (let index = 0; index < walls.length; index++) {
      if (walls[index] !== NO_WALL) take(walls[index], index);
    }
    return;
  }

  forEachOnSeam(grid, (cell) => sets.anchor(cell));
  const sorted = sortIntoBlocks(grid, walls);
  const waiting = new Stack();
  // The indexes in the order of their visits. They overwrite what has been read.
  const visited = sorted.subarray(0, sorted.length / 2);
  let count = 0;
  for (let at = 0; at < sorted.length; at += 2) {
    const wall = sorted[at];
    const index = sorted[at + 1];
    const one = sets.find(wallCell(wall));
    const other = sets.find(grid.neighbour(wallCell(wall), wallSlot(wall)));
    if (one !== other && sets.isAnchor(one) && sets.isAnchor(other)) waiting.push(index);
    else take(wall, (visited[count++] = index));
  }
  visited.set(waiting.toArray(), count);
  for (const index of visited.subarray(count).sort()) take(walls[index], index);
  trace?.reorder(visited);
}

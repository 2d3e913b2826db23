import { forEachOnSeam, needsBlocks, sortIntoBlocks } from '../grid/blocks.ts';
import type { Carving } from './generator.ts';
import type { DisjointSets } from '../collections/disjoint-sets.ts';
import { wallCell, wallSlot } from '../grid/walls.ts';

const WAITING = -1;

/**
 * Uses up a list of walls. The visitor gets the sets on both sides, merges them and reports one step.
 *
 * A whole large maze goes block by block, with the same outcome and the steps in the same order. Cells on
 * the seams between blocks are anchors. A set without one lies wholly in its block, so nothing
 * elsewhere can change it. Only a wall between two anchored sets must wait for the other blocks.
 */
export function forEachWall(
  { grid, chamber, trace }: Carving,
  walls: Int32Array,
  sets: DisjointSets,
  visit: (cell: number, slot: number, one: number, other: number) => void,
): void {
  const setBefore = (wall: number): number => sets.find(wallCell(wall));
  const setBehind = (wall: number): number =>
    sets.find(grid.behind(wallCell(wall), wallSlot(wall)));
  if (chamber || !needsBlocks(grid, walls.length)) {
    for (let at = 0; at < walls.length; at++) {
      const wall = walls[at];
      visit(wallCell(wall), wallSlot(wall), setBefore(wall), setBehind(wall));
    }
    return;
  }

  forEachOnSeam(grid, (cell) => sets.anchor(cell));
  let visits = 0;
  /** Gives the number of the visit, or `WAITING`. */
  const take = (wall: number, mayWait: boolean): number => {
    const one = setBefore(wall);
    const other = setBehind(wall);
    if (mayWait && one !== other && sets.isAnchor(one) && sets.isAnchor(other)) return WAITING;
    visit(wallCell(wall), wallSlot(wall), one, other);
    if (one !== other) trace?.merged(one, other, sets.find(one));
    return visits++;
  };
  // Fresh memory is slow too, so in both lists a wall makes room for the number of its visit.
  const { sorted, placeOfNext } = sortIntoBlocks(grid, walls);
  for (let at = 0; at < sorted.length; at++) sorted[at] = take(sorted[at], true);
  for (let at = 0; at < walls.length; at++) {
    const early = sorted[placeOfNext(walls[at])];
    walls[at] = early === WAITING ? take(walls[at], false) : early;
  }
  trace?.reorder(walls);
}

import { slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { ownLattice, type Unit } from './lattices.ts';

export interface Perfection {
  /** True where exactly one way leads from any cell to any other. */
  readonly perfect: boolean;
  /** How many passages would have to close for no loop to be left. */
  readonly loops: number;
  readonly loopCells: readonly number[];
  /** The cells outside the largest part. A file need not mark a start, so none is relied on. */
  readonly cutOff: readonly number[];
  readonly unit: Unit;
}

const NO_PARENT = -1;

export function judgeMaze(maze: Maze): Perfection {
  const { grid, passages } = maze;
  // A tree over each part, breadth first. Every passage that it leaves out closes a loop.
  const parents = new Int32Array(grid.size).fill(NO_PARENT);
  const depths = new Int32Array(grid.size);
  const order = new Int32Array(grid.cellCount);
  let reached = 0;
  let largest = { from: 0, to: 0 };
  const closing: number[] = [];
  for (let at = -1; at < grid.size; at++) {
    const root = at < 0 ? maze.start : at;
    if (!grid.has(root) || depths[root] > 0) continue;
    const from = reached;
    depths[root] = 1;
    order[reached++] = root;
    for (let head = from; head < reached; head++) {
      const cell = order[head];
      for (const slot of slotsOf(passages[cell])) {
        const next = grid.neighbour(cell, slot);
        if (depths[next] === 0) {
          depths[next] = depths[cell] + 1;
          parents[next] = cell;
          order[reached++] = next;
        } else if (next !== parents[cell] && cell < next) closing.push(cell, next);
      }
    }
    if (reached - from > largest.to - largest.from) largest = { from, to: reached };
  }
  const loops = closing.length / 2;
  const cutOff = [...order.subarray(0, largest.from), ...order.subarray(largest.to)];
  return {
    perfect: loops === 0 && cutOff.length === 0,
    loops,
    loopCells: cellsOnLoops(parents, depths, closing),
    cutOff: cutOff.sort((one, other) => one - other),
    unit: ownLattice(maze).unit,
  };
}

/** Climbs the tree from both ends of each closing passage until they meet, and no stretch twice. */
function cellsOnLoops(parents: Int32Array, depths: Int32Array, closing: number[]): number[] {
  if (closing.length === 0) return [];
  const onLoop = new Uint8Array(parents.length);
  const skips = parents.map((_, cell) => cell);
  const top = (from: number): number => {
    let cell = from;
    for (; skips[cell] !== cell; cell = skips[cell]) skips[cell] = skips[skips[cell]];
    return cell;
  };
  for (let at = 0; at < closing.length; at += 2) {
    let [one, other] = [top(closing[at]), top(closing[at + 1])];
    while (one !== other) {
      if (depths[one] < depths[other]) [one, other] = [other, one];
      onLoop[one] = onLoop[parents[one]] = 1;
      skips[one] = parents[one];
      one = top(one);
    }
  }
  const cells: number[] = [];
  for (let cell = 0; cell < onLoop.length; cell++) if (onLoop[cell]) cells.push(cell);
  return cells;
}

export function describePerfection({ perfect, loops, cutOff, unit }: Perfection): Phrase[] {
  const { mazes } = say.checking;
  if (perfect) return [mazes.perfect()];
  return [
    mazes.imperfect(),
    ...(loops > 0 ? [mazes.loops(loops)] : []),
    ...(cutOff.length > 0 ? [mazes.cutOff[unit](cutOff.length)] : []),
  ];
}

import { follow, isDiagonal, linkBack } from '../grid/diagonals.ts';
import { firstOf, hasAny, NO_SLOT, restOf } from '../grid/slots.ts';
import { defineScript, DISCOVER, EXPAND } from '../trace/script.ts';
import { SLANT } from './estimate.ts';
import { layThread } from './lay-thread.ts';
import { outcome, type Outcome, type Search } from './solver.ts';
import { emptyHeap, emptySet, emptyTree, numbersByCell } from './workspace.ts';

type Telling = ReturnType<typeof defineScript<'astar'>>;

/** Dijkstra's algorithm and A* run the same lines, and differ in what they say of them. */
export function cheapestFirstScript(
  id: 'dijkstra' | 'astar' | 'astarCosts' | 'astarTooHigh',
): Telling {
  return defineScript(
    { id, order: 'lowest' },
    {
      start: { ...DISCOVER, valued: true },
      loop: {},
      take: EXPAND,
      found: {},
      look: {},
      better: {},
      add: { ...DISCOVER, valued: true },
    },
  );
}

/** Always takes the cell with the lowest cost so far plus estimate. In Dijkstra's algorithm the estimate is 0. */
export function cheapestFirst(
  search: Search,
  { script, line }: Telling,
  estimate: (cell: number) => number,
): Outcome {
  const { grid, costs, start, isGoal, trace } = search;
  const reached = emptyTree(search);
  const visited = emptySet(search);
  const costSoFar = numbersByCell(search);
  const heap = emptyHeap(search);
  trace?.phase(script);

  reached.add(start);
  costSoFar[start] = 0;
  heap.push(start, estimate(start));
  trace?.step(line.start, start, NO_SLOT, estimate(start));

  while (!heap.isEmpty) {
    const cell = heap.pop();
    // Once only: too high an estimate could have it taken over and over.
    visited.add(cell);
    trace?.step(line.take, cell);

    if (isGoal(cell)) {
      trace?.step(line.found, cell);
      const path = layThread(search, reached.pathTo(cell));
      return outcome(path, reached, heap);
    }

    let ways = visited.waysToUnvisited(cell);
    for (; hasAny(ways); ways = restOf(ways)) {
      const way = firstOf(ways);
      const next = follow(grid, cell, way);
      const cost = costSoFar[cell] + toll(costs, next, way);
      if (!reached.has(next) || cost < costSoFar[next]) {
        reached.attach(next, linkBack(grid, cell, way));
        costSoFar[next] = cost;
        const score = cost + estimate(next);
        heap.push(next, score);
        trace?.step(line.add, next, reached.wayBack(next), score);
      }
    }
  }
  return outcome(null, reached, heap);
}

/** What a move along a link into a cell costs, in numbers whose sums are exact. */
function toll(costs: Uint16Array | undefined, cell: number, link: number): number {
  return (costs ? costs[cell] : 1) * (isDiagonal(link) ? SLANT : 1);
}

import { firstLink, follow, isDiagonal, linkBack, openLinks } from '../grid/diagonals.ts';
import { NO_SLOT } from '../grid/slots.ts';
import { defineScript, DISCOVER, EXPAND } from '../trace/script.ts';
import { SLANT } from './estimate.ts';
import { layThread } from './lay-thread.ts';
import type { Outcome, Search } from './solver.ts';
import { workspaceFor } from './workspace.ts';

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

/** Always takes the cell with the lowest cost so far plus estimate. */
export function cheapestFirst(
  search: Search,
  { script, line }: Telling,
  estimate: (cell: number) => number,
): Outcome {
  const { grid, passages, costs, diagonal, start, isGoal, trace } = search;
  const workspace = workspaceFor(grid);
  const { paid, taken, tree, heap } = workspace;
  workspace.called = [estimate, isGoal];
  trace?.phase(script);
  tree.add(start);
  paid[start] = 0;
  heap.push(start, estimate(start));
  trace?.step(line.start, start, NO_SLOT, estimate(start));

  while (heap.size > 0) {
    const cell = heap.pop();
    trace?.step(line.take, cell);
    if (isGoal(cell)) {
      trace?.step(line.found, cell);
      return { path: layThread(search, tree.pathTo(cell)), visited: tree.size, peak: heap.peak };
    }
    // A cell is taken once. Too high an estimate could otherwise have it taken over and over.
    taken[cell] = 1;
    const here = paid[cell];
    let links = diagonal
      ? openLinks(grid, passages, cell)
      : passages[cell] & grid.unflagged(cell, taken);
    for (; links !== 0; links &= links - 1) {
      const link = firstLink(links);
      const next = follow(grid, cell, link);
      const cost = here + (costs ? costs[next] : 1) * (isDiagonal(link) ? SLANT : 1);
      if (taken[next] || (tree.has(next) && paid[next] <= cost)) continue;
      tree.add(next, linkBack(grid, cell, link));
      paid[next] = cost;
      const score = cost + estimate(next);
      heap.push(next, score);
      trace?.step(line.add, next, tree.link(next), score);
    }
  }
  return { path: null, visited: tree.size, peak: heap.peak };
}

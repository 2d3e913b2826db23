import { NO_SLOT, slotsOf } from '../../grid/slots.ts';
import { MOST_STATES, NO_NODE } from '../../rules/state-tree.ts';
import { defineScript, DISCOVER, EXPAND } from '../../trace/script.ts';
import { Heap } from '../../collections/heap.ts';
import { ROOT, type StateSolver } from './state-solver.ts';

export const astarOverStates = bestFirst('astarStates', 1);
export const greedyOverStates = bestFirst('greedyStates', 0);

/** Takes the state with the lowest estimate, to which each move made so far adds `toll`. */
function bestFirst(id: 'astarStates' | 'greedyStates', toll: number): StateSolver {
  const scored = { ...DISCOVER, valued: true };
  const { script, line } = defineScript(
    { id, order: 'lowest' },
    { start: scored, loop: {}, take: EXPAND, found: {}, look: {}, add: scored },
  );
  return {
    script,

    search({ rules, tree, trace }) {
      const heap = new Heap(MOST_STATES);
      trace?.phase(script);

      const costSoFar = [0];
      const estimate = rules.estimate(tree.states[ROOT]);
      heap.push(ROOT, estimate);
      trace?.step(line.start, ROOT, NO_SLOT, estimate);

      while (!heap.isEmpty) {
        const node = heap.pop();
        const state = tree.states[node];
        trace?.step(line.take, node);

        if (rules.isWon(state)) {
          trace?.step(line.found, node);
          return { node, peak: heap.peak };
        }

        for (const move of slotsOf(rules.moves(state))) {
          const next = rules.after(state, move);
          if (rules.isLost(next)) continue;
          const cost = costSoFar[node] + toll;
          const known = tree.nodeOf(next);
          if (known === NO_NODE || cost < costSoFar[known]) {
            const child = known === NO_NODE ? tree.add(next, node) : known;
            tree.parents[child] = node;
            costSoFar[child] = cost;
            const score = cost + rules.estimate(next);
            heap.push(child, score);
            trace?.step(line.add, child, NO_SLOT, score);
          }
        }
      }
      return { node: NO_NODE, peak: heap.peak };
    },
  };
}

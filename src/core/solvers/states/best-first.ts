import { NO_SLOT, slotsOf } from '../../grid/slots.ts';
import { MOST_STATES, NO_NODE } from '../../rules/state-tree.ts';
import { defineScript, DISCOVER, EXPAND } from '../../trace/script.ts';
import { Heap } from '../heap.ts';
import type { StateSolver } from './state-solver.ts';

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
      const paid = [0];
      const heap = new Heap(MOST_STATES);
      const offer = (step: number, node: number): void => {
        const score = paid[node] + rules.estimate(tree.states[node]);
        heap.push(node, score);
        trace?.step(step, node, NO_SLOT, score);
      };
      trace?.phase(script);
      offer(line.start, 0);

      while (heap.size > 0) {
        const node = heap.pop();
        const state = tree.states[node];
        trace?.step(line.take, node);
        if (rules.isWon(state)) {
          trace?.step(line.found, node);
          return { node, peak: heap.peak };
        }
        for (const move of slotsOf(rules.moves(state))) {
          const next = rules.after(state, move);
          const known = tree.nodeOf(next);
          if (rules.isLost(next) || (known !== NO_NODE && paid[known] <= paid[node] + toll))
            continue;
          const child = known === NO_NODE ? tree.add(next, node) : known;
          tree.parents[child] = node;
          paid[child] = paid[node] + toll;
          offer(line.add, child);
        }
      }
      return { node: NO_NODE, peak: heap.peak };
    },
  };
}

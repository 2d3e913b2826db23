import { slotsOf, withSlot } from '../../grid/slots.ts';
import { NO_NODE } from '../../rules/state-tree.ts';
import { defineScript, POP, PUSH } from '../../trace/script.ts';
import type { StateSolver } from './state-solver.ts';

const { script, line } = defineScript(
  { id: 'dfsStates', order: 'newest' },
  { start: PUSH, loop: {}, found: {}, lost: POP, look: {}, advance: PUSH, backtrack: POP },
);

export const dfsOverStates: StateSolver = {
  script,

  search({ rules, tree, random, trace }) {
    let [node, depth, peak] = [0, 1, 1];
    trace?.phase(script);
    trace?.step(line.start, node);

    while (node !== NO_NODE) {
      const state = tree.states[node];
      if (rules.isWon(state)) {
        trace?.step(line.found, node);
        break;
      }
      const lost = rules.isLost(state);
      let fresh = 0;
      for (const move of slotsOf(lost ? 0 : rules.moves(state))) {
        if (tree.nodeOf(rules.after(state, move)) === NO_NODE) fresh = withSlot(fresh, move);
      }
      if (fresh === 0) {
        trace?.step(lost ? line.lost : line.backtrack, node);
        node = tree.parents[node];
        depth--;
      } else {
        node = tree.add(rules.after(state, random.slot(fresh)), node);
        trace?.step(line.advance, node);
        peak = Math.max(peak, ++depth);
      }
    }
    return { node, peak };
  },
};

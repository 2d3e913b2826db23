import { nthSlot, slotCount } from '../../grid/slots.ts';
import { NO_NODE } from '../../rules/state-tree.ts';
import { defineScript, DISCOVER, EXPAND } from '../../trace/script.ts';
import type { Found, StateSearch, StateSolver } from './state-solver.ts';

const { script, line } = defineScript(
  { id: 'bfsStates', order: 'oldest' },
  { start: DISCOVER, loop: {}, take: EXPAND, found: {}, look: {}, add: DISCOVER },
);

/** Nodes are numbered as they are reached, so the tree is the queue too. */
export function breadthFirst({ rules, tree, trace }: Omit<StateSearch, 'random'>): Found {
  let peak = 0;
  trace?.phase(script);
  trace?.step(line.start, 0);

  for (let node = 0; node < tree.size; node++) {
    const state = tree.states[node];
    peak = Math.max(peak, tree.size - node);
    trace?.step(line.take, node);
    if (rules.isWon(state)) {
      trace?.step(line.found, node);
      return { node, peak };
    }
    const moves = rules.isLost(state) ? 0 : rules.moves(state);
    for (let nth = 0; nth < slotCount(moves); nth++) {
      const next = rules.after(state, nthSlot(moves, nth));
      const added = rules.isLost(next) ? NO_NODE : tree.add(next, node);
      if (added !== NO_NODE) trace?.step(line.add, added);
    }
  }
  return { node: NO_NODE, peak };
}

export const bfsOverStates: StateSolver = { script, search: breadthFirst };

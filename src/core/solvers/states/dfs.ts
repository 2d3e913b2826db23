import { hasAny, slotsOf, withSlot, type SlotSet } from '../../grid/slots.ts';
import { Stack } from '../../collections/stack.ts';
import { NO_NODE } from '../../rules/state-tree.ts';
import { defineScript, POP, PUSH } from '../../trace/script.ts';
import { ROOT, type StateSearch, type StateSolver } from './state-solver.ts';

const { script, line } = defineScript(
  { id: 'dfsStates', order: 'newest' },
  { start: PUSH, loop: {}, found: {}, lost: POP, look: {}, advance: PUSH, backtrack: POP },
);

export const dfsOverStates: StateSolver = {
  script,

  search(search) {
    const { rules, tree, random, trace } = search;
    const stack = new Stack();
    trace?.phase(script);

    stack.push(ROOT);
    trace?.step(line.start, ROOT);

    while (!stack.isEmpty) {
      const node = stack.top;
      const state = tree.states[node];
      if (rules.isWon(state)) {
        trace?.step(line.found, node);
        return { node, peak: stack.peak };
      }
      if (rules.isLost(state)) {
        stack.pop();
        trace?.step(line.lost, node);
        continue;
      }

      const moves = movesToNewStates(search, state);
      if (hasAny(moves)) {
        const next = rules.after(state, random.slot(moves));
        const child = tree.add(next, node);
        stack.push(child);
        trace?.step(line.advance, child);
      } else {
        stack.pop();
        trace?.step(line.backtrack, node);
      }
    }
    return { node: NO_NODE, peak: stack.peak };
  },
};

function movesToNewStates({ rules, tree }: StateSearch, state: number): SlotSet {
  let moves = 0;
  for (const move of slotsOf(rules.moves(state))) {
    if (tree.nodeOf(rules.after(state, move)) === NO_NODE) moves = withSlot(moves, move);
  }
  return moves;
}

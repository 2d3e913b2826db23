import { slotsOf } from '../../grid/slots.ts';
import { Queue } from '../../collections/queue.ts';
import { NO_NODE } from '../../rules/state-tree.ts';
import { defineScript, DISCOVER, EXPAND } from '../../trace/script.ts';
import { ROOT, type Found, type StateSearch, type StateSolver } from './state-solver.ts';

const { script, line } = defineScript(
  { id: 'bfsStates', order: 'oldest' },
  { start: DISCOVER, loop: {}, take: EXPAND, found: {}, look: {}, add: DISCOVER },
);

export function breadthFirst({ rules, tree, trace }: Omit<StateSearch, 'random'>): Found {
  const queue = new Queue();
  trace?.phase(script);

  queue.enqueue(ROOT);
  trace?.step(line.start, ROOT);

  while (!queue.isEmpty) {
    const node = queue.dequeue();
    const state = tree.states[node];
    trace?.step(line.take, node);

    if (rules.isWon(state)) {
      trace?.step(line.found, node);
      return { node, peak: queue.peak };
    }
    if (rules.isLost(state)) continue;

    for (const move of slotsOf(rules.moves(state))) {
      const next = rules.after(state, move);
      if (rules.isLost(next)) continue;
      const child = tree.add(next, node);
      const isNew = child !== NO_NODE;
      if (isNew) {
        queue.enqueue(child);
        trace?.step(line.add, child);
      }
    }
  }
  return { node: NO_NODE, peak: queue.peak };
}

export const bfsOverStates: StateSolver = { script, search: breadthFirst };

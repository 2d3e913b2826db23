import { shortestLine } from '../../rules/lines.ts';
import { NO_NODE } from '../../rules/state-tree.ts';
import { defineScript, THREAD } from '../../trace/script.ts';
import { ROOT, type StateSolver } from './state-solver.ts';

const { script, line } = defineScript(
  { id: 'path' },
  { read: {}, tie: THREAD, loop: {}, lay: THREAD },
);

/** Shows no search, only the shortest way that one found, a move a step. */
export const shortestWay: StateSolver = {
  script,

  search({ rules, tree, trace }) {
    const way = shortestLine(rules, tree.states[ROOT]);
    let node = ROOT;
    trace?.phase(script);
    trace?.step(line.tie, node);
    for (const state of way?.slice(1) ?? []) {
      node = tree.add(state, node);
      trace?.step(line.lay, node);
    }
    return { node: way ? node : NO_NODE, peak: 1 };
  },
};

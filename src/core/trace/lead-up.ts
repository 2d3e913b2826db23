import type { Cursor } from './cursor.ts';
import { phaseAt, stretchesOf } from './trace.ts';
import type { Wording } from './wording.ts';

/**
 * The names of the lines that ran along with the present step: the loops and tests that led to it.
 * They make no steps of their own, so they are read off the indents of the pseudocode.
 */
export function leadUp({ step, position, timeline }: Cursor, wording: Wording): Set<string> {
  const names = new Set<string>();
  if (!step) return names;
  const { firstStep, end } = stretchesOf(timeline.trace)[phaseAt(timeline.trace, position - 1)];
  const lines = step.script.lines.map(({ name }) => {
    const { code, says } = wording.lines[name];
    return { name, indent: code.search(/\S/), silent: !says };
  });
  const at = step.script.lines.indexOf(step.line);

  let depth = lines[at].indent;
  for (const { name, indent, silent } of lines.slice(0, at).reverse()) {
    // What stands before the outermost loop runs only once, as the phase begins.
    const passed = silent && ((indent === depth && depth > 0) || position === firstStep + 1);
    if (indent < depth || passed) names.add(name);
    depth = Math.min(depth, indent);
  }
  if (position === end) {
    const closing = lines.slice(lines.findLastIndex(({ silent }) => !silent) + 1);
    for (const { name } of closing) names.add(name);
  }
  return names;
}

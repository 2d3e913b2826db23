import type { Generator } from '../core/generators/generator.ts';
import * as building from '../core/generators/table.ts';
import * as figures from '../core/grid/outlines.ts';
import * as cells from '../core/grid/shapes.ts';
import { idsOf } from '../core/options.ts';
import { ruleSets, type RulesId } from '../core/rules/table.ts';
import type { Solver } from '../core/solvers/solver.ts';
import * as searching from '../core/solvers/table.ts';
import { Mark } from '../core/trace/board.ts';
import type * as plain from '../core/trace/script.ts';
import { wordingOf } from '../core/trace/wording.ts';
import { english } from './english.ts';

/** A line of pseudocode, and what running it does to a cell. */
export interface Line extends plain.Line {
  readonly code: string;
  /** One plain sentence on the step, with `{cell}` and `{value}` to fill in. */
  readonly says?: string;
}

/** An algorithm, or one phase of it, as a student reads it. */
export interface Script extends plain.Script {
  readonly title: string;
  readonly lines: readonly Line[];
  /** `value` is what the number of an entry means, where entries have one. */
  readonly list?: { readonly title: string; readonly order: plain.Order; readonly value?: string };
  /** What marks mean here, where their usual names do not fit. */
  readonly legend?: Partial<Record<Mark, string>>;
}

interface Described {
  readonly title: string;
  readonly summary: string;
  readonly script: Script;
}

export function worded(script: plain.Script): Script {
  const { title, list, entry, legend, lines } = wordingOf(english, script);
  // The wording of an entry, less its number.
  const value = entry?.(2).replace(/: 2$|^2 /, '');
  return {
    ...script,
    title,
    list: script.order && { title: list!, order: script.order, value },
    legend: legend && Object.fromEntries(Object.entries(legend).map(byMark)),
    lines: script.lines.map((line) => {
      const { code, says } = lines[line.name];
      return { ...line, code, says: says?.('{cell}', '{value}') };
    }),
  };
}

function byMark([name, meaning]: [string, string]): [Mark, string] {
  return [Mark[name as keyof typeof Mark], meaning];
}

function extended<Id extends string, Row, More>(
  table: Readonly<Record<Id, Row>>,
  more: (id: Id, row: Row) => More,
): Readonly<Record<Id, Row & More>> {
  const rows = idsOf(table).map((id) => [id, { ...table[id], ...more(id, table[id]) }]);
  return Object.fromEntries(rows) as Record<Id, Row & More>;
}

/** Every generator, by id. The first is the default. */
export const generators: Readonly<Record<building.GeneratorId, Generator & Described>> = extended(
  building.generators,
  (id, { script, options }) => ({
    ...english.generators[id],
    script: worded(script),
    options: extended(options, (name) => english.options[name as keyof typeof english.options]),
  }),
);

/** Every solver, by id. The first is the default. */
export const solvers: Readonly<Record<searching.SolverId, Solver & Described>> = extended(
  searching.solvers,
  (id, { script }) => ({ ...english.solvers[id], script: worded(script) }),
);

export const shapes = extended(cells.shapes, (id) => ({ title: english.shapes[id] }));
export const outlines = extended(figures.outlines, (id) => ({ title: english.outlines[id] }));

/** Every set of rules, by id, with the most cells that a puzzle may have. */
export const rules = Object.fromEntries(
  idsOf(ruleSets).map((id) => [id, { ...english.rules[id], mostCells: ruleSets[id].mostCells }]),
) as Readonly<Record<RulesId, { title: string; summary: string; mostCells: number }>>;

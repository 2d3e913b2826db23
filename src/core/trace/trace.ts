import { NO_SLOT } from '../grid/slots.ts';
import type { Merges } from './merges.ts';
import type { Line, Nodes, Script } from './script.ts';

/** A stretch of steps that follow one script. */
export interface Phase {
  readonly script: Script;
  readonly firstStep: number;
}

/** Every step that an algorithm took. Plain data. */
export interface Trace {
  /** The walls before the first step. */
  readonly passages: Uint8Array;
  /** Packed as 24 bits of cell, 4 of slot or diagonal, and 4 of line. */
  readonly steps: Int32Array;
  /** One for each step whose line is `valued`, in order. */
  readonly values: Int32Array | Float64Array;
  readonly phases: readonly Phase[];
  /** Present for a search over states. Its steps hold one of these where others hold a cell. */
  readonly nodes?: Nodes;
  /** Present where the algorithm told of its merges. */
  readonly merges?: Merges;
}

/** One step, unpacked. */
export interface Step {
  readonly script: Script;
  readonly line: Line;
  readonly cell: number;
  /** The same as `cell`, but in a search over states. */
  readonly node: number;
  readonly slot: number;
}

export function packStep(line: number, cell: number, slot: number): number {
  return (cell << 8) | ((slot - NO_SLOT) << 4) | line;
}

export function cellOf(step: number): number {
  return step >>> 8;
}

export function slotOf(step: number): number {
  return ((step >> 4) & 15) + NO_SLOT;
}

export function lineOf(step: number): number {
  return step & 15;
}

/** The number of the phase that a step belongs to. */
export function phaseAt({ phases }: Trace, index: number): number {
  let [low, high] = [0, phases.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (phases[middle].firstStep <= index) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Each phase, with the index at which it ends. */
export function stretchesOf({ phases, steps }: Trace): (Phase & { readonly end: number })[] {
  return phases.map((phase, at) => ({ ...phase, end: phases[at + 1]?.firstStep ?? steps.length }));
}

/** The line that a step ran. */
export function lineAt(trace: Trace, index: number): Line {
  return trace.phases[phaseAt(trace, index)].script.lines[lineOf(trace.steps[index])];
}

export function stepAt(trace: Trace, index: number): Step {
  const { script } = trace.phases[phaseAt(trace, index)];
  const step = trace.steps[index];
  const node = cellOf(step);
  const cell = trace.nodes?.cells[node] ?? node;
  return { script, line: script.lines[lineOf(step)], cell, node, slot: slotOf(step) };
}

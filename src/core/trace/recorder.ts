import { grouped } from '../../messages/numbers.ts';
import { say } from '../../messages/phrase.ts';
import { InputError } from '../errors.ts';
import type { Grid } from '../grid/grid.ts';
import { NO_SLOT } from '../grid/slots.ts';
import { noMerges, type Merges } from './merges.ts';
import type { Nodes, Script, Tracer } from './script.ts';
import { packStep, type Phase, type Trace } from './trace.ts';

export const MOST_STEPS = 80_000_000;

/** Keeps the steps of one algorithm. */
export class Recorder implements Tracer {
  private passages: Uint8Array = new Uint8Array();
  private steps: Int32Array = new Int32Array();
  private stepCount = 0;
  private values: Float64Array = new Float64Array(1024);
  private valueCount = 0;
  private readonly phases: Phase[] = [];
  private nodes?: Nodes;
  private merges?: Merges;

  begin(grid: Grid, passages: Uint8Array): void {
    this.passages = passages.slice();
    // Most algorithms touch each cell twice.
    this.steps = new Int32Array(2 * grid.cellCount + 16);
  }

  phase(script: Script): void {
    if (this.phases.at(-1)?.script !== script) {
      this.phases.push({ script, firstStep: this.stepCount });
    }
  }

  step(line: number, cell: number, slot = NO_SLOT, value?: number): void {
    if (this.stepCount === this.steps.length) this.steps = grown(this.steps, Int32Array);
    this.steps[this.stepCount++] = packStep(line, cell, slot);
    if (value === undefined) return;
    if (this.valueCount === this.values.length) this.values = grown(this.values, Float64Array);
    this.values[this.valueCount++] = value;
  }

  merged(one: number, other: number, leader: number): void {
    this.merges ??= noMerges(this.passages.length);
    const follower = leader === one ? other : one;
    this.merges.parents[follower] = leader;
    this.merges.steps[follower] = this.stepCount - 1;
  }

  reorder(order: Int32Array): void {
    const { steps } = this;
    // The two arrays trade contents: `order` gets the steps, and `steps` where each has gone.
    for (let place = 0; place < order.length; place++) {
      const step = order[place];
      order[place] = steps[step];
      steps[step] = place;
    }
    const merged = this.merges?.steps ?? [];
    for (let cell = 0; cell < merged.length; cell++) merged[cell] = steps[merged[cell]];
    steps.set(order);
  }

  nameNodes(nodes: Nodes): void {
    this.nodes = nodes;
  }

  finish(): Trace {
    return {
      passages: this.passages,
      steps: trimmed(this.steps, this.stepCount),
      values: narrowed(trimmed(this.values, this.valueCount)),
      phases: this.phases,
      ...(this.merges && { merges: this.merges }),
      ...(this.nodes && { nodes: this.nodes }),
    };
  }
}

function grown<Numbers extends Int32Array | Float64Array>(
  array: Numbers,
  Kind: new (length: number) => Numbers,
): Numbers {
  if (array.length >= MOST_STEPS) {
    throw new InputError(say.studying.tooManySteps(grouped(MOST_STEPS)));
  }
  const larger = new Kind(Math.min(MOST_STEPS, 2 * array.length));
  larger.set(array);
  return larger;
}

/** Copies only where that frees a fair share of the memory. */
function trimmed<Numbers extends Int32Array | Float64Array>(
  array: Numbers,
  length: number,
): Numbers {
  return (
    length > 0.8 * array.length ? array.subarray(0, length) : array.slice(0, length)
  ) as Numbers;
}

/** Only weights, diagonals and great costs need more than a whole number of 32 bits. */
function narrowed(values: Float64Array): Trace['values'] {
  for (let at = 0; at < values.length; at++) if ((values[at] | 0) !== values[at]) return values;
  return new Int32Array(values);
}

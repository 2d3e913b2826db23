import type { Grid } from '../core/grid/grid.ts';
import type { Nodes, Script, Tracer } from '../core/trace/script.ts';

const STEPS_PER_REPORT = 1 << 18;
const SAMPLES = 512;

/** Passes steps on to another tracer, if any, and reports the share of cells that they reached. */
export class ProgressTracer implements Tracer {
  private readonly report: (share: number) => void;
  private readonly next?: Tracer;
  private reached: Uint8Array = new Uint8Array();
  private samples: number[] = [];
  private steps = 0;

  constructor(report: (share: number) => void, next?: Tracer) {
    this.report = report;
    this.next = next;
  }

  begin(grid: Grid, passages: Uint8Array): void {
    this.reached = new Uint8Array(grid.size);
    const spread = (_: unknown, index: number): number =>
      Math.floor(((index * 0.618034) % 1) * grid.size);
    this.samples = Array.from({ length: SAMPLES }, spread).filter((cell) => grid.has(cell));
    this.next?.begin(grid, passages);
  }

  phase(script: Script): void {
    this.next?.phase(script);
  }

  merged(step: number, one: number, other: number, leader: number): void {
    this.next?.merged(step, one, other, leader);
  }

  reorder(places: Int32Array): void {
    this.next?.reorder(places);
  }

  nameNodes(nodes: Nodes): void {
    this.next?.nameNodes(nodes);
  }

  step(line: number, cell: number, slot?: number, value?: number): void {
    this.next?.step(line, cell, slot, value);
    this.reached[cell] = 1;
    if (++this.steps % STEPS_PER_REPORT !== 0) return;
    const { samples, reached } = this;
    this.report(samples.filter((sample) => reached[sample]).length / (samples.length || 1));
  }
}

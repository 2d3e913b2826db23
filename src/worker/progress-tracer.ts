import type { Grid } from '../core/grid/grid.ts';
import type { Nodes, Script, Tracer } from '../core/trace/script.ts';

const STEPS_PER_REPORT = 1 << 18;
/** One cell in about so many is watched. A flag for every cell would slow a large maze down. */
const SPARSE = 2 ** 10;

/** Passes steps on to another tracer, if any, and reports the share of cells that they reached. */
export class ProgressTracer implements Tracer {
  private readonly report: (share: number) => void;
  private readonly next?: Tracer;
  private readonly reached = new Set<number>();
  private cellCount = 0;
  private steps = 0;

  constructor(report: (share: number) => void, next?: Tracer) {
    this.report = report;
    this.next = next;
  }

  begin(grid: Grid, passages: Uint8Array): void {
    this.cellCount = grid.cellCount;
    this.next?.begin(grid, passages);
  }

  phase(script: Script): void {
    this.next?.phase(script);
  }

  merged(one: number, other: number, leader: number): void {
    this.next?.merged(one, other, leader);
  }

  reorder(order: Int32Array): void {
    this.next?.reorder(order);
  }

  nameNodes(nodes: Nodes): void {
    this.next?.nameNodes(nodes);
  }

  step(line: number, cell: number, slot?: number, value?: number): void {
    this.next?.step(line, cell, slot, value);
    // Scrambled, so that the watched cells do not stand in one column.
    if (Math.imul(cell, 0x9e3779b1) >>> 0 < 2 ** 32 / SPARSE) this.reached.add(cell);
    if (++this.steps % STEPS_PER_REPORT !== 0) return;
    this.report(Math.min(1, (SPARSE * this.reached.size) / this.cellCount));
  }
}

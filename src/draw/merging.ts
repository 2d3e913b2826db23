import type { Pen } from '../core/grid/geometry.ts';
import type { Surface } from './surface.ts';

const NEAR = 1e-6;

/** A stretch of a line or a circle, measured along it. */
interface Span {
  from: number;
  to: number;
  readonly trace: (from: number, to: number) => void;
}

/** A surface on which walls that continue one another become one stroke. */
export function merging(surface: Surface): Surface {
  return {
    fill: (colour, trace) => surface.fill(colour, trace),
    stroke: (stroke, trace) =>
      surface.stroke(stroke, (pen) => {
        const merger = new Merger(pen);
        trace(merger);
        merger.finish();
      }),
  };
}

/** Holds back the latest run on each line and circle, in case the next piece there extends it. */
class Merger implements Pen {
  private readonly pen: Pen;
  private readonly lines = new Map<number, Span>();
  private readonly circles = new Map<string, Span>();
  private x = 0;
  private y = 0;
  private firstX = 0;
  private firstY = 0;

  constructor(pen: Pen) {
    this.pen = pen;
  }

  moveTo(x: number, y: number): void {
    this.x = this.firstX = x;
    this.y = this.firstY = y;
  }

  lineTo(x: number, y: number): void {
    const { x: fromX, y: fromY, pen } = this;
    this.x = x;
    this.y = y;
    const length = Math.sqrt((x - fromX) ** 2 + (y - fromY) ** 2);
    if (length < NEAR) return;
    // One of the line's two directions stands for both.
    const sign = Math.sign(Math.abs(x - fromX) > NEAR ? x - fromX : y - fromY);
    const unitX = (sign * (x - fromX)) / length;
    const unitY = (sign * (y - fromY)) / length;
    const offset = y * unitX - x * unitY;
    const line = Math.round(offset * 256) * 2 ** 22 + Math.round((unitY + 1) * 2 ** 20);
    const end = x * unitX + y * unitY;
    const from = sign > 0 ? end - length : end;
    extend(this.lines, line, from, from + length, (first, last) => {
      pen.moveTo(first * unitX - offset * unitY, first * unitY + offset * unitX);
      pen.lineTo(last * unitX - offset * unitY, last * unitY + offset * unitX);
    });
  }

  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise = false): void {
    const start = anticlockwise ? to : from;
    const end = start + Math.abs(sweepOf(from, to, anticlockwise));
    this.x = x + radius * Math.cos(to);
    this.y = y + radius * Math.sin(to);
    extend(this.circles, `${x} ${y} ${radius}`, start, end, (first, last) => {
      this.pen.moveTo(x + radius * Math.cos(first), y + radius * Math.sin(first));
      this.pen.arc(x, y, radius, first, last);
    });
  }

  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void {
    this.pen.moveTo(this.x, this.y);
    this.pen.quadraticCurveTo(controlX, controlY, x, y);
    this.x = x;
    this.y = y;
  }

  closePath(): void {
    this.lineTo(this.firstX, this.firstY);
  }

  finish(): void {
    for (const run of [...this.lines.values(), ...this.circles.values()]) {
      run.trace(run.from, run.to);
    }
  }
}

function extend<Key>(
  runs: Map<Key, Span>,
  key: Key,
  from: number,
  to: number,
  trace: Span['trace'],
): void {
  const run = runs.get(key);
  if (run && from < run.to + NEAR && to > run.from - NEAR) {
    run.from = Math.min(run.from, from);
    run.to = Math.max(run.to, to);
  } else {
    run?.trace(run.from, run.to);
    runs.set(key, { from, to, trace });
  }
}

/** The angle through which `Pen.arc` turns: negative anticlockwise, and a whole turn at most. */
export function sweepOf(from: number, to: number, anticlockwise = false): number {
  const turn = 2 * Math.PI;
  const ahead = anticlockwise ? from - to : to - from;
  const angle = ahead < 0 ? (ahead % turn) + turn : Math.min(ahead, turn);
  return anticlockwise ? -angle : angle;
}

import type { Pen, Point } from '../../core/grid/geometry.ts';
import { canvasSurface } from '../canvas.ts';
import type { Surface } from '../surface.ts';
import type { Eye, Glimpse } from './sight.ts';

const NEAR = 0.02;
const CURVE_PIECES = 8;
/** A little above the middle, for the thread's sake, unless a tall picture would be half floor. */
const HORIZON = 0.44;

/** A point of the maze at a height above its floor. */
export interface Spot extends Point {
  readonly z: number;
}

/** A spot from the eye: to the right, down and ahead. */
type Seen = readonly [right: number, down: number, ahead: number];

/** Puts things of the maze onto a canvas in perspective. */
export class Lens {
  readonly context: CanvasRenderingContext2D;
  readonly eye: Eye;
  readonly width: number;
  readonly height: number;
  /** The pixels that a unit takes, one unit ahead. */
  readonly focal: number;
  readonly horizon: number;
  private readonly cos: number;
  private readonly sin: number;

  constructor(context: CanvasRenderingContext2D, eye: Eye) {
    this.context = context;
    this.eye = eye;
    this.width = context.canvas.width;
    this.height = context.canvas.height;
    // Wide enough to show the gaps on both sides of the cell, but short of a fish's eye.
    this.focal = Math.max(0.27 * this.width, Math.min(0.6 * this.width, 0.72 * this.height));
    this.horizon = Math.round(Math.max(HORIZON * this.height, this.height - 1.2 * this.focal));
    this.cos = Math.cos(eye.angle);
    this.sin = Math.sin(eye.angle);
  }

  depthOf({ x, y }: Point): number {
    return (x - this.eye.x) * this.cos + (y - this.eye.y) * this.sin;
  }

  /** Whole pixels, or smoothing would leave a seam between two slices. */
  column(slope: number): number {
    return Math.round(this.width / 2 + this.focal * slope);
  }

  row(point: Point, z: number): number {
    return this.horizon + (this.focal * (this.eye.height - z)) / this.depthOf(point);
  }

  /** Where a spot falls, and the pixels of a unit there. Nothing for one behind the eye. */
  project(spot: Spot): (Point & { scale: number }) | undefined {
    const seen = this.see(spot);
    return seen[2] < NEAR ? undefined : { ...this.onCanvas(seen), scale: this.focal / seen[2] };
  }

  /** Draws only in a glimpse's slice and, where that lies below a parapet, only beyond its foot. */
  within({ left, right, over }: Omit<Glimpse, 'room'>, draw: () => void): void {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(this.column(left), 0, this.column(right) - this.column(left), this.height);
    context.clip();
    if (over) {
      context.beginPath();
      context.moveTo(this.column(over.left), 0);
      context.lineTo(this.column(over.right), 0);
      context.lineTo(this.column(over.right), this.row(over.to, 0));
      context.lineTo(this.column(over.left), this.row(over.from, 0));
      context.clip();
    }
    draw();
    context.restore();
  }

  fill(colour: string, ...shapes: (readonly Spot[])[]): void {
    canvasSurface(this.context).fill(colour, (pen) => {
      for (const shape of shapes) this.trace(pen, [...shape, shape[0]]);
    });
  }

  /** A flat thing to draw on, such as a wall. `place` says where each of its points lies. */
  plane(place: (point: Point) => Spot): Surface {
    const flattened = (trace: (pen: Pen) => void): Spot[][] =>
      flatten(trace).map((line) => line.map(place));
    return {
      fill: (colour, trace) => this.fill(colour, ...flattened(trace)),
      stroke: (style, trace) => {
        const lines = flattened(trace);
        const depth = Math.max(0.5, this.depthOf(place({ x: 0, y: 0 })));
        const width = (style.width * this.focal) / depth;
        canvasSurface(this.context).stroke({ ...style, width }, (pen) => {
          for (const line of lines) this.trace(pen, line);
        });
      },
    };
  }

  /** A line through spots, less what lies behind the eye. */
  private trace(pen: Pen, spots: readonly Spot[]): void {
    let begun = false;
    const reach = (seen: Seen): void => {
      const { x, y } = this.onCanvas(seen);
      if (begun) pen.lineTo(x, y);
      else pen.moveTo(x, y);
      begun = true;
    };
    let last: Seen | undefined;
    for (const spot of spots) {
      const seen = this.see(spot);
      if (last && last[2] < NEAR !== seen[2] < NEAR) {
        const share = (NEAR - last[2]) / (seen[2] - last[2]);
        reach([last[0] + (seen[0] - last[0]) * share, last[1] + (seen[1] - last[1]) * share, NEAR]);
      }
      if (seen[2] >= NEAR) reach(seen);
      last = seen;
    }
  }

  private see(spot: Spot): Seen {
    const { eye, cos, sin } = this;
    return [
      (spot.y - eye.y) * cos - (spot.x - eye.x) * sin,
      eye.height - spot.z,
      this.depthOf(spot),
    ];
  }

  private onCanvas([right, down, ahead]: Seen): Point {
    const scale = this.focal / ahead;
    return { x: this.width / 2 + right * scale, y: this.horizon + down * scale };
  }
}

/** A path as straight lines, since perspective keeps those straight but bends an arc. */
function flatten(trace: (pen: Pen) => void): Point[][] {
  const lines: Point[][] = [];
  const lineTo = (x: number, y: number): void => void lines.at(-1)!.push({ x, y });
  trace({
    moveTo: (x, y) => lines.push([{ x, y }]),
    lineTo,
    closePath: () => lines.at(-1)!.push(lines.at(-1)![0]),
    quadraticCurveTo(controlX, controlY, x, y) {
      const from = lines.at(-1)!.at(-1)!;
      for (let piece = 1; piece <= CURVE_PIECES; piece++) {
        const t = piece / CURVE_PIECES;
        const [a, b, c] = [(1 - t) * (1 - t), 2 * t * (1 - t), t * t];
        lineTo(a * from.x + b * controlX + c * x, a * from.y + b * controlY + c * y);
      }
    },
    arc(x, y, radius, from, to) {
      const pieces = Math.ceil((Math.abs(to - from) * 2 * CURVE_PIECES) / Math.PI);
      for (let piece = 0; piece <= pieces; piece++) {
        const angle = from + ((to - from) * piece) / pieces;
        lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      }
    },
  });
  return lines;
}

import { clamp, type Point } from '../../../core/grid/geometry.ts';
import type { StrokeStyle } from '../../../draw/surface.ts';

/** The coverage of a pixel that a shape hides entirely. */
export const FULL = 16;

/** The lines across a row of pixels at which a filled shape is sampled. */
const SCANS = 4;

/** How much of each pixel one shape covers, from 0 to `FULL`. */
export class Coverage {
  private readonly width: number;
  private readonly height: number;
  private readonly levels: Uint8Array;
  /** By row: the stretch of columns that has been touched. */
  private readonly firsts: Int32Array;
  private readonly ends: Int32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.levels = new Uint8Array(width * height);
    this.firsts = new Int32Array(height).fill(width);
    this.ends = new Int32Array(height);
  }

  /** Adds a thick line, judging each pixel by how far its centre lies from it. */
  addLine(from: Point, to: Point, { width: thickness, cap = 'round' }: StrokeStyle): void {
    const { levels, width, height } = this;
    const across = to.x - from.x;
    const down = to.y - from.y;
    const length = Math.sqrt(across * across + down * down);
    if (length === 0) return;
    const unitX = across / length;
    const unitY = down / length;
    const edge = thickness / 2 + 0.5;
    const overhang = cap === 'square' ? edge : 0.5;
    const round = cap === 'round';
    const reach = round ? edge : edge * (Math.abs(unitX) + Math.abs(unitY));
    const level = Math.abs(down) < 1;

    const top = Math.max(0, Math.round(Math.min(from.y, to.y) - reach));
    const bottom = Math.min(height, Math.round(Math.max(from.y, to.y) + reach));
    for (let row = top; row < bottom; row++) {
      const y = row + 0.5 - from.y;
      const early = level ? 0 : across * clamp((y - reach) / down, 0, 1);
      const late = level ? across : across * clamp((y + reach) / down, 0, 1);
      const first = Math.max(0, Math.round(from.x + Math.min(early, late) - reach));
      const end = Math.min(width, Math.round(from.x + Math.max(early, late) + reach));
      this.touch(row, first, end);
      for (let column = first; column < end; column++) {
        const x = column + 0.5 - from.x;
        const along = x * unitX + y * unitY;
        const aside = Math.abs(y * unitX - x * unitY);
        const beyond = Math.max(-along, along - length);
        const share = round
          ? clamp(edge - (beyond > 0 ? Math.sqrt(aside * aside + beyond * beyond) : aside), 0, 1)
          : clamp(edge - aside, 0, 1) * clamp(overhang - beyond, 0, 1);
        const at = row * width + column;
        levels[at] = Math.max(levels[at], share * FULL + 0.5);
      }
    }
  }

  /** Adds all that outlines enclose, by the non-zero rule. `edges` is x, y, x, y for each. */
  addInside(edges: readonly number[]): void {
    // By scan line: each crossing as its x in sixteenths, doubled, plus 1 where it heads down.
    const scans: number[][] = [];
    for (let at = 0; at < edges.length; at += 4) {
      const fromX = edges[at];
      const fromY = edges[at + 1];
      const toX = edges[at + 2];
      const toY = edges[at + 3];
      const first = Math.max(0, Math.round(Math.min(fromY, toY) * SCANS));
      const end = Math.min(this.height * SCANS, Math.round(Math.max(fromY, toY) * SCANS));
      for (let scan = first; scan < end; scan++) {
        const x = fromX + ((toX - fromX) * ((scan + 0.5) / SCANS - fromY)) / (toY - fromY);
        (scans[scan] ??= []).push(Math.round(clamp(x, 0, this.width) * 16) * 2 + +(toY > fromY));
      }
    }
    scans.forEach((crossings, scan) => {
      let winding = 0;
      let left = 0;
      for (const crossing of new Int32Array(crossings).sort()) {
        const x = (crossing >> 1) / 16;
        if (winding === 0) left = x;
        winding += crossing & 1 ? 1 : -1;
        if (winding === 0) this.addSpan(Math.floor(scan / SCANS), left, x);
      }
    });
  }

  /** Visits each covered pixel, and starts afresh. */
  drain(visit: (pixel: number, level: number) => void): void {
    const { levels, width, firsts, ends } = this;
    for (let row = 0; row < this.height; row++) {
      for (let at = row * width + firsts[row], end = row * width + ends[row]; at < end; at++) {
        if (levels[at] === 0) continue;
        visit(at, Math.min(FULL, levels[at]));
        levels[at] = 0;
      }
    }
    firsts.fill(width);
    ends.fill(0);
  }

  private addSpan(row: number, left: number, right: number): void {
    this.touch(row, Math.floor(left), Math.ceil(right));
    for (let column = Math.floor(left); column < right; column++) {
      const share = Math.min(right, column + 1) - Math.max(left, column);
      this.levels[row * this.width + column] += Math.round((share * FULL) / SCANS);
    }
  }

  private touch(row: number, first: number, end: number): void {
    if (first < this.firsts[row]) this.firsts[row] = first;
    if (end > this.ends[row]) this.ends[row] = end;
  }
}

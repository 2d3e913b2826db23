import { between, type Pen, type Point } from '../../../core/grid/geometry.ts';
import { channelsOf } from '../../../draw/channels.ts';
import type { StrokeStyle, Surface } from '../../../draw/surface.ts';
import { cutArc } from './arcs.ts';
import { difference } from './colour.ts';
import { Coverage, FULL } from './coverage.ts';

const MOST_COLOURS = 256;

/** A surface of pixels. It finds what each shape covers, and leaves the colouring to `paint`. */
export abstract class Painter implements Surface {
  protected readonly coverage: Coverage;

  constructor(width: number, height: number) {
    this.coverage = new Coverage(width, height);
  }

  fill(colour: string, trace: (pen: Pen) => void): void {
    const edges: number[] = [];
    const pen = flatPen((from, to) => {
      // A level edge crosses no scan line.
      if (from.y !== to.y) edges.push(from.x, from.y, to.x, to.y);
    });
    trace({
      ...pen,
      moveTo(x, y) {
        pen.closePath();
        pen.moveTo(x, y);
      },
    });
    pen.closePath();
    this.coverage.addInside(edges);
    this.paint(colour);
  }

  stroke(stroke: StrokeStyle, trace: (pen: Pen) => void): void {
    trace(flatPen((from, to) => this.coverage.addLine(from, to, stroke)));
    this.paint(stroke.colour);
  }

  protected abstract paint(colour: string): void;
}

/** An anti-aliased picture in a palette: a few inks need few shades, and a byte a pixel is quick. */
export class Raster extends Painter {
  /** Row by row: an index into `palette`. */
  readonly pixels: Uint8Array;
  readonly palette: number[][];

  constructor(width: number, height: number, paper: string) {
    super(width, height);
    this.pixels = new Uint8Array(width * height);
    this.palette = [channelsOf(paper)];
  }

  protected paint(colour: string): void {
    const { pixels } = this;
    const ink = channelsOf(colour);
    const blends = new Int16Array(MOST_COLOURS * (FULL + 1)).fill(-1);
    this.coverage.drain((pixel, level) => {
      const at = pixels[pixel] * (FULL + 1) + level;
      if (blends[at] < 0) blends[at] = this.mix(pixels[pixel], ink, level / FULL);
      pixels[pixel] = blends[at];
    });
  }

  /** The index of a blend: a new colour while there is room, and then the nearest. */
  private mix(pixel: number, ink: readonly number[], share: number): number {
    const { palette } = this;
    const mixed = palette[pixel].map((value, at) => Math.round(value + (ink[at] - value) * share));
    const gaps = palette.map((known) => difference(known, mixed));
    const least = Math.min(...gaps);
    // The last few places are kept for pure inks.
    const room = share === 1 ? MOST_COLOURS : MOST_COLOURS - 8;
    return least > 0 && palette.length < room ? palette.push(mixed) - 1 : gaps.indexOf(least);
  }
}

/** A pen that turns curves into lines, within about a tenth of a pixel, at `scale` pixels a unit. */
export function flatPen(line: (from: Point, to: Point) => void, scale = 1): Pen {
  let here = { x: 0, y: 0 };
  let first = here;
  const goTo = (point: Point): void => {
    line(here, point);
    here = point;
  };
  return {
    moveTo(x, y) {
      here = first = { x, y };
    },
    lineTo: (x, y) => goTo({ x, y }),
    quadraticCurveTo(controlX, controlY, x, y) {
      const [from, control, to] = [here, { x: controlX, y: controlY }, { x, y }];
      const bulge = Math.abs(from.x + x - 2 * controlX) + Math.abs(from.y + y - 2 * controlY);
      const count = Math.max(1, Math.ceil(Math.sqrt(2 * bulge * scale)));
      for (let index = 1; index <= count; index++) {
        const share = index / count;
        goTo(between(between(from, control, share), between(control, to, share), share));
      }
    },
    arc(x, y, radius, from, to, back) {
      cutArc({ x, y }, radius, [from, to, back], Math.sqrt(0.8 / (radius * scale))).points.forEach(
        goTo,
      );
    },
    closePath: () => goTo(first),
  };
}

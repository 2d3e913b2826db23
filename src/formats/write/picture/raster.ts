import { between, type Pen, type Point } from '../../../core/grid/geometry.ts';
import { channelsOf } from '../../../draw/channels.ts';
import type { Surface } from '../../../draw/surface.ts';
import { cutArc } from './arcs.ts';
import { difference } from './colour.ts';
import { Coverage, FULL } from './coverage.ts';
import type { Size } from './paper.ts';

const MOST_COLOURS = 256;

/** Colours a pixel that a shape covers so much, up to `FULL`. */
type Brush = (pixel: number, level: number) => void;

/** A surface of pixels. It finds what each shape covers, and leaves the colouring to a brush. */
export function pixelSurface(
  { width, height }: Size,
  brushOf: (ink: readonly number[]) => Brush,
): Surface {
  const coverage = new Coverage(width, height);
  return {
    fill(colour, trace) {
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
      coverage.addInside(edges);
      coverage.drain(brushOf(channelsOf(colour)));
    },
    stroke(stroke, trace) {
      trace(flatPen((from, to) => coverage.addLine(from, to, stroke)));
      coverage.drain(brushOf(channelsOf(stroke.colour)));
    },
  };
}

/** An anti-aliased picture in a palette: a few inks need few shades, and a byte a pixel is quick. */
export class Raster {
  /** Row by row: an index into `palette`. */
  readonly pixels: Uint8Array;
  readonly palette: number[][];
  readonly surface: Surface;

  constructor(width: number, height: number, paper: string) {
    this.surface = pixelSurface({ width, height }, (ink) => this.brushOf(ink));
    this.pixels = new Uint8Array(width * height);
    this.palette = [channelsOf(paper)];
  }

  private brushOf(ink: readonly number[]): Brush {
    const { pixels } = this;
    const blends = new Int16Array(MOST_COLOURS * (FULL + 1)).fill(-1);
    return (pixel, level) => {
      const at = pixels[pixel] * (FULL + 1) + level;
      if (blends[at] < 0) blends[at] = this.mix(pixels[pixel], ink, level / FULL);
      pixels[pixel] = blends[at];
    };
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

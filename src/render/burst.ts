import { grow, type Point } from '../core/grid/geometry.ts';
import { around } from '../draw/boxes.ts';
import { canvasSurface } from '../draw/canvas.ts';
import { traceDisc } from '../draw/surface.ts';
import type { Theme } from '../draw/themes.ts';
import type { Sketch } from './sketch.ts';

const BURST_MS = 600;
const SPARKS = 14;
/** In CSS pixels. */
const REACH = 84;

/** Sparks that fly from the goal, once, when the marker reaches it. */
export class Burst {
  private age = BURST_MS;
  private armed = false;

  /** Moves on by `elapsed` milliseconds. True while it shows. */
  advance(phase: 'playing' | 'arriving' | 'won' | undefined, elapsed: number): boolean {
    if (phase === 'won' && this.armed) this.age = 0;
    if (phase !== 'arriving') this.armed = phase === 'playing';
    this.age = Math.min(BURST_MS, this.age + elapsed);
    return this.age < BURST_MS;
  }

  draw(sketch: Sketch, centre: Point, pixelRatio: number, theme: Theme): void {
    const left = 1 - this.age / BURST_MS;
    if (left === 0) return;
    const reach = REACH * pixelRatio;
    const colours = [theme.thread, theme.goal, theme.pairs[0]];
    sketch.paint(grow(around(centre), 1.1 * reach), (context) => {
      for (let spark = 0; spark < SPARKS; spark++) {
        const angle = (2 * Math.PI * spark) / SPARKS;
        const out = reach * (1 - left ** 3) * (spark % 2 ? 1 : 0.68);
        const place = { x: centre.x + out * Math.cos(angle), y: centre.y + out * Math.sin(angle) };
        canvasSurface(context).fill(colours[spark % colours.length], (pen) =>
          traceDisc(pen, place, 0.08 * reach * Math.sqrt(left)),
        );
      }
    });
  }
}

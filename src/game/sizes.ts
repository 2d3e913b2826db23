import { layOut } from '../core/grid/grid.ts';
import { LONGEST_SIDE } from '../core/grid/layout.ts';
import { shapes, type ShapeId } from '../core/grid/shapes.ts';
import { clamp } from '../core/grid/geometry.ts';

const SAMPLE = 64;

/** The size at which a shape covers about so many units; a round one fits the shorter side. */
export function sizeToCover(shape: ShapeId, width: number, height: number): string {
  const sample = layOut({ shape, columns: SAMPLE, rows: SAMPLE });
  const count = (wanted: number, sampled: number): number =>
    clamp(Math.round((wanted * SAMPLE) / sampled), 2, LONGEST_SIDE);
  return shapes[shape].round
    ? String(count(Math.min(width, height), sample.width))
    : `${count(width, sample.width)}x${count(height, sample.height)}`;
}

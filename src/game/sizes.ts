import { layOut, type GridPlan } from '../core/grid/grid.ts';
import { LONGEST_SIDE } from '../core/grid/layout.ts';
import { encodeMask } from '../core/grid/mask-text.ts';
import { maskCells } from '../core/grid/masks.ts';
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

/** The figure of a mask on one grid, as drawn cells of another that covers the same room. */
export function redrawMask(mask: string, from: GridPlan, to: GridPlan): string {
  const [before, after] = [layOut(from), layOut(to)];
  const kept = maskCells(mask, before);
  const cells = new Uint8Array(after.size).map((_, cell) => {
    const { x, y } = after.centre(cell);
    return kept[before.cellAt(x, y)] ?? 0;
  });
  return encodeMask(cells, to.columns, to.rows);
}

// The directions in which the edges of walls run.
import type { Point } from '../../../../core/grid/geometry.ts';
import type { Mask } from '../../../masks/mask.ts';

/** Points along an edge that runs roughly down a sheet. */
export interface Edge {
  /** True where the ink is to its right. */
  readonly rises: boolean;
  readonly points: Point[];
}

const MOST_SAMPLES = 8000;
const REACH = 4;
const STEEPEST = 0.5;

/** By how much the walls are turned, within an eighth of a circle either way. */
export function slantOf({ width, height, dots }: Mask): number {
  const rims: number[] = [];
  for (let at = REACH * (width + 1); at < width * (height - REACH) - REACH; at++) {
    if (dots[at] !== dots[at + 1] || dots[at] !== dots[at + width]) rims.push(at);
  }
  let [cos, sin] = [0, 0];
  for (let rim = 0; rim < rims.length; rim += Math.ceil(rims.length / MOST_SAMPLES)) {
    let [x, y] = [0, 0];
    for (let down = -REACH; down <= REACH; down++) {
      for (let right = -REACH; right <= REACH; right++) {
        if (!dots[rims[rim] + down * width + right]) continue;
        const weight = Math.max(0, REACH * (REACH + 1) - down * down - right * right);
        x += right * weight;
        y += down * weight;
      }
    }
    // Four times the angle is the same for all four sides of a cell.
    const [angle, strength] = [4 * Math.atan2(y, x), Math.hypot(x, y)];
    cos += strength * Math.cos(angle);
    sin += strength * Math.sin(angle);
  }
  return Math.atan2(sin, cos) / 4;
}

/** The edges that run down a sheet, with a point for every few rows. */
export function uprightEdges({ width, height, dots }: Mask, rowsAPoint: number): Edge[] {
  const edges: Edge[] = [];
  const followed = new Uint8Array(dots.length);
  for (let start = 1; start < width * (height - 1); start++) {
    const ink = dots[start];
    if (ink === dots[start - 1] || followed[start]) continue;
    const isEdge = (at: number): boolean =>
      dots[at] === ink && dots[at - 1] === 1 - ink && !followed[at];
    const xs: number[] = [];
    for (let at = start; at > 0;) {
      followed[at] = 1;
      xs.push(at % width);
      at += width;
      if (!isEdge(at)) at = isEdge(at - 1) ? at - 1 : isEdge(at + 1) ? at + 1 : 0;
    }
    const points = averaged(xs, Math.floor(start / width), rowsAPoint);
    if (points.length < 2) continue;
    const [first, last] = [points[0], points.at(-1)!];
    if (Math.abs(last.x - first.x) > STEEPEST * (last.y - first.y)) continue;
    edges.push({ rises: ink === 1, points });
  }
  return edges;
}

/** The ends are left out, as corners are rounded. */
function averaged(xs: readonly number[], top: number, rows: number): Point[] {
  const count = Math.floor(xs.length / rows) - 1;
  const points = [];
  for (let from = (xs.length - count * rows) >> 1; points.length < count; from += rows) {
    let sum = 0;
    for (let row = from; row < from + rows; row++) sum += xs[row];
    points.push({ x: sum / rows, y: top + from + rows / 2 });
  }
  return points;
}

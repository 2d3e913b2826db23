import { clamp } from '../core/grid/geometry.ts';
import { layOut } from '../core/grid/grid.ts';
import { decodeMask, isDrawn } from '../core/grid/mask-text.ts';
import { shapes, type ShapeId } from '../core/grid/shapes.ts';

/** An outline leaves out about a third of its rectangle. */
const ROOM_FOR_MASK = 1.5;
/** In cells: what a word's strokes and gaps, and a whole figure, need to be made out. */
const THINNEST_STROKE = 2;
const SHORTEST_SIDE = 12;

/** The size at which a maze has about so many cells, in a proportion or in that of its outline. */
export function sizeWith(shape: ShapeId, mask: string, cells: number, aspect: number): string {
  if (isDrawn(mask)) return sizeOfDrawn(mask, cells);
  return mask ? sizeFor(shape, cells * ROOM_FOR_MASK, 1) : sizeFor(shape, cells, aspect);
}

/** The first size to hold so many cells, when grown in a proportion of width to height. */
function sizeFor(shape: ShapeId, cells: number, aspect: number): string {
  let [columns, rows] = [2, 2];
  for (;;) {
    const { size, width, height } = layOut({ shape, columns, rows });
    if (size >= cells) return `${columns}x${rows}`;
    if (shapes[shape].round) columns = ++rows;
    else if (width < height * aspect) columns++;
    else rows++;
  }
}

/** A word or picture shrinks only as far as it can still be read, whatever the level asks. */
function sizeOfDrawn(mask: string, cells: number): string {
  const { columns, rows, runs } = decodeMask(mask);
  const [gaps, strokes] = [0, 1].map((kept) => runs.filter((run, at) => run && at % 2 === kept));
  const thin = (lengths: number[]): number =>
    lengths.toSorted((a, b) => a - b)[Math.floor(lengths.length / 5)] ?? Infinity;
  const thinnest = Math.min(thin(strokes), thin(gaps));
  const legible = Math.max(THINNEST_STROKE / thinnest, SHORTEST_SIDE / Math.min(columns, rows));
  const wanted = Math.sqrt(cells / strokes.reduce((sum, run) => sum + run, 1));
  // Shrinking by a little would only fray the edges.
  const scale = wanted >= 1 ? wanted : legible > 0.75 ? 1 : Math.max(wanted, legible);
  const most = Math.max(columns, rows, cells);
  return [columns, rows].map((side) => clamp(Math.round(side * scale), 1, most)).join('x');
}

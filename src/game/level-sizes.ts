import { clamp } from '../core/grid/geometry.ts';
import { layOut } from '../core/grid/grid.ts';
import { decodeMask, isDrawn } from '../core/grid/mask-text.ts';
import { shapes, type ShapeId } from '../core/grid/shapes.ts';

/** An outline leaves out about a third of its rectangle. */
const ROOM_FOR_MASK = 1.5;
/** In cells: what a word's strokes and gaps, and a whole figure, need to be made out. */
const THINNEST_STROKE = 2;
const SHORTEST_SIDE = 12;
/** Strokes or gaps no broader than this are lettering, in which every cell counts. */
const BROADEST_PEN = 4;
/** A figure that fills little of its rectangle grows only as far as a small page has room. */
const LONGEST_GROWN = 72;
const ZOOMS = [8, 7, 6, 5, 4, 3, 2];

/** The size at which a maze has about so many cells, in a proportion or in that of its outline. */
export function sizeWith(shape: ShapeId, mask: string, cells: number, aspect: number): string {
  if (isDrawn(mask)) return sizeOfDrawn(mask, cells, shape === 'triangle' ? 2 : 1);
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

/**
 * A picture shrinks only as far as it can still be read, whatever the level asks, and lettering
 * comes only in whole multiples of its dots. So many cells `across` are as wide as one is high.
 */
function sizeOfDrawn(mask: string, cells: number, across: number): string {
  const { columns, rows, runs } = decodeMask(mask);
  const [gaps, strokes] = [0, 1].map((kept) => runs.filter((run, at) => run && at % 2 === kept));
  const thin = (lengths: number[]): number =>
    lengths.toSorted((a, b) => a - b)[Math.floor(lengths.length / 5)] ?? Infinity;
  const thinnest = Math.min(thin(strokes), thin(gaps));
  const wanted = Math.min(
    Math.sqrt(cells / strokes.reduce((sum, run) => sum + run, 1)),
    Math.max(1, LONGEST_GROWN / Math.max(columns / across, rows)),
  );
  const most = Math.max(columns, rows, cells);
  const sizeAt = (scale: number): string =>
    [columns, rows].map((side) => clamp(Math.round(side * scale), 1, most)).join('x');

  // The links between a word's pieces are one cell thin at any zoom.
  const divides = (by: number): boolean =>
    columns % by === 0 &&
    rows % by === 0 &&
    runs.filter((run) => run % by).length < runs.length / 5;
  const zoom = ZOOMS.find(divides) ?? 1;
  if (thinnest <= BROADEST_PEN * across * zoom) {
    return sizeAt(Math.max(1, Math.floor(wanted * zoom)) / zoom);
  }
  const legible = Math.max(THINNEST_STROKE / thinnest, SHORTEST_SIDE / Math.min(columns, rows));
  // Shrinking by a little would only fray the edges.
  return sizeAt(wanted >= 1 ? wanted : legible > 0.75 ? 1 : Math.max(wanted, legible));
}

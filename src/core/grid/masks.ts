import { say } from '../../messages/phrase.ts';
import { InputError, quote } from '../errors.ts';
import { idsOf, spelling } from '../options.ts';
import { fitInto, type Point } from './geometry.ts';
import type { Layout } from './layout.ts';
import { decodeMask, isDrawn, type DrawnMask } from './mask-text.ts';
import { outlines, type Outline, type OutlineId } from './outlines.ts';

/** Keeps a centre that lies right on an outline, so that rounding cannot make it lopsided. */
const TOLERANCE = 1e-6;

/** Checks the `mask` of a recipe and gives its one spelling. */
export function readMask(typed: string): string {
  const text = typed.trim();
  if (isDrawn(text)) {
    decodeMask(text);
    return text;
  }
  const name = spelling(text.normalize('NFKC'));
  if (name === '' || name === 'none') return '';
  if (Object.hasOwn(outlines, name)) return name;
  const names = idsOf(outlines).join(', ');
  throw new InputError(say.recipe.unknownMask(names, quote(text)));
}

/** By cell: 1 where a mask, as `readMask` gives it, keeps the cell. It may be in pieces. */
export function maskCells(mask: string, layout: Layout): Uint8Array {
  return isDrawn(mask)
    ? scaled(decodeMask(mask), layout)
    : filled(outlines[mask as OutlineId], layout);
}

/** Keeps the cells whose centres lie inside an outline. */
function filled(outline: Outline, layout: Layout): Uint8Array {
  const { columns, rows } = layout.lattice!;
  const loops = outline.loops();
  const xs = loops.flat().map(({ x }) => x);
  const ys = loops.flat().map(({ y }) => y);
  const fit = fitInto(layout, {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  });
  const cells = new Uint8Array(layout.size);
  const pitch = (columns > 1 ? layout.centre(1).x - layout.centre(0).x : 1) * fit.scale;
  for (let row = 0; row < rows; row++) {
    // Every second centre of a row is level, even where triangles point up and down by turns.
    for (let parity = 0; parity < Math.min(2, columns); parity++) {
      const { x, y } = layout.centre(row * columns + parity);
      const edges = loops.flatMap((loop) => edgesAt(loop, fit.y + y * fit.scale));
      edges.sort((a, b) => a - b);
      const stepsTo = (edge: number): number => (edge - fit.x - x * fit.scale) / (2 * pitch);
      for (let at = 0; at < edges.length; at += 2) {
        const first = parity + 2 * Math.max(0, Math.ceil(stepsTo(edges[at] - TOLERANCE)));
        const last = Math.min(columns - 1, parity + 2 * stepsTo(edges[at + 1] + TOLERANCE));
        for (let column = first; column <= last; column += 2) cells[row * columns + column] = 1;
      }
    }
  }
  return cells;
}

/** Where a level line crosses a loop. */
function edgesAt(loop: readonly Point[], y: number): number[] {
  const edges: number[] = [];
  let from = loop[loop.length - 1];
  for (const to of loop) {
    if (from.y <= y !== to.y <= y) {
      edges.push(from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y));
    }
    from = to;
  }
  return edges;
}

/** Fits drawn cells to a grid of any size, in their own proportions. */
function scaled({ columns, rows, runs }: DrawnMask, layout: Layout): Uint8Array {
  const drawn = new Uint8Array(columns * rows);
  let end = 0;
  runs.forEach((run, index) => drawn.fill(index % 2, end, (end += run)));

  const { columns: width, rows: height } = layout.lattice!;
  if (width === columns && height === rows) return drawn;
  const fit = fitInto({ width, height }, { left: 0, top: 0, right: columns, bottom: rows });
  const cells = new Uint8Array(layout.size);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(fit.y + (y + 0.5) * fit.scale);
    if (row < 0 || row >= rows) continue;
    for (let x = 0; x < width; x++) {
      const column = Math.floor(fit.x + (x + 0.5) * fit.scale);
      if (column >= 0 && column < columns) cells[y * width + x] = drawn[row * columns + column];
    }
  }
  return cells;
}

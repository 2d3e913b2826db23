import type { Layout } from '../../grid/layout.ts';

/** Whole-number coordinates for the cells of any shape, so that cuts follow its walls. */
export interface Chart {
  /** By cell: its row, or its ring. */
  readonly rowOf: Uint16Array;
  /** By cell: the first column of the longest row that lies level with it. */
  readonly columnOf: Uint16Array;
  /** By row: how many of those columns each of its cells spans. */
  readonly pitches: readonly number[];
  readonly columns: number;
}

export function chartOf(layout: Layout): Chart {
  const lengths = rowLengths(layout);
  const columns = Math.max(...lengths);
  const pitches = lengths.map((length) => columns / length);
  const rowOf = new Uint16Array(layout.size);
  const columnOf = new Uint16Array(layout.size);
  let cell = 0;
  lengths.forEach((length, row) => {
    rowOf.fill(row, cell, cell + length);
    for (let index = 0; index < length; index++) columnOf[cell++] = index * pitches[row];
  });
  return { rowOf, columnOf, pitches, columns };
}

/** Without a lattice, the rows are the rings of cells equally far from the first. */
function rowLengths(layout: Layout): number[] {
  const { lattice, size } = layout;
  if (lattice) return Array.from({ length: lattice.rows }, () => lattice.columns);
  const lengths: number[] = [];
  // No ring is shorter than the one inside it.
  for (let first = 0, length = 1; first < size; first += length) {
    while (first + length < size && layout.distance(0, first + length) === lengths.length) length++;
    lengths.push(length);
  }
  return lengths;
}

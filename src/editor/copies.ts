import type { Maze } from '../core/maze.ts';
import { atOnce, inSlices, type Sliced } from '../core/slices.ts';

/** What an edit copies before it changes it. */
interface Parts {
  passages: Uint8Array;
  mask: Uint8Array;
  kinds: Uint16Array;
  costs: Uint16Array;
}
export type Part = keyof Parts;

interface Copy<Cells = Parts[Part]> {
  readonly cells: Cells;
  /** What is left to do until `cells` is whole. */
  readonly work: Sliced;
}

const BEGIN: { readonly [Name in Part]: (maze: Maze) => Copy<Parts[Name]> } = {
  passages: ({ grid, passages }) => copying(new Uint8Array(grid.size), passages),
  mask: ({ grid }) => copying(new Uint8Array(grid.size), grid.plan.mask),
  kinds: ({ grid }) => copying(new Uint16Array(grid.size), grid.table.ofCell),
  costs: ({ grid, costs }) => copying(new Uint16Array(grid.size), costs),
};

/** Holds one maze at most, or all those that Undo keeps would have copies too. */
let ahead = new WeakMap<Maze, Map<Part, Copy>>();

/** Makes the copies for the next edit of a maze, which then costs only what it changes. */
export function* copyAhead(maze: Maze, parts: readonly Part[]): Sliced {
  const copies = ahead.get(maze) ?? new Map<Part, Copy>();
  ahead = new WeakMap([[maze, copies]]);
  for (const part of parts) {
    if (!ahead.has(maze) || copies.has(part)) continue;
    const copy = BEGIN[part](maze);
    copies.set(part, copy);
    yield* copy.work;
  }
}

/** A part of a maze, for the caller to change. */
export function copyOf<Name extends Part>(maze: Maze, part: Name): Parts[Name] {
  const copies = ahead.get(maze);
  const { cells, work } = copies?.get(part) ?? BEGIN[part](maze);
  copies?.delete(part);
  atOnce(work);
  return cells as Parts[Name];
}

/** A maze without a mask or costs has a 1 for each cell. */
function copying<Cells extends Parts[Part]>(cells: Cells, source?: Cells): Copy<Cells> {
  const work = inSlices(cells.length, (first, end) =>
    source ? cells.set(source.subarray(first, end), first) : cells.fill(1, first, end),
  );
  return { cells, work };
}

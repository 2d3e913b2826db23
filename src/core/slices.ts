/** Work that pauses every few milliseconds, so that a page can draw in between. */
export type Sliced<Result = void> = Generator<void, Result>;

/** The most cells that one slice goes over. */
export const SLICE_CELLS = 2 ** 20;

/** Goes over some cells a slice at a time. It never pauses for a few. */
export function* inSlices(size: number, visit: (first: number, end: number) => void): Sliced {
  for (let first = 0; first < size; first += SLICE_CELLS) {
    if (first > 0) yield;
    visit(first, Math.min(size, first + SLICE_CELLS));
  }
}

/** Does all the work that is left. */
export function atOnce<Result>(work: Sliced<Result>): Result {
  let slice = work.next();
  while (!slice.done) slice = work.next();
  return slice.value;
}

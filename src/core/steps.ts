/** Work that pauses every few milliseconds, so that a page can draw in between. */
export type Steps<Result = void> = Generator<void, Result>;

/** The most cells that one step goes over. */
export const STEP_CELLS = 2 ** 20;

/** Goes over some cells a range at a time. It never pauses for a few. */
export function* inRanges(size: number, visit: (first: number, end: number) => void): Steps {
  for (let first = 0; first < size; first += STEP_CELLS) {
    if (first > 0) yield;
    visit(first, Math.min(size, first + STEP_CELLS));
  }
}

/** Takes all the steps that are left. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

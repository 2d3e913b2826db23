import type { Listing } from './listings.ts';

const TEXTS = import.meta.glob<string>(
  [
    '/programs/{c/*.c,python/*.py}',
    '/src/core/{generators,finishing,solvers,solvers/states}/*.ts',
    '/src/core/puzzles/make-puzzle.ts',
    '!**/{*.test,testing}.ts',
  ],
  { query: '?raw', import: 'default', eager: true },
);

/** The very file that is built, or that the tests compile. */
export function textOf({ path }: Listing): string {
  return TEXTS[`/${path}`];
}

export function rowsOf(listing: Listing): string[] {
  return textOf(listing).trimEnd().split(/\r?\n/);
}

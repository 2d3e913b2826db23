// The order and the margins of the pages.
import type { Box } from '../core/grid/geometry.ts';
import { INCH, PAGE_MARGIN, type Size } from '../formats/write/picture/paper.ts';
import type { WorksheetSettings } from './options.ts';

/** The page counts that Amazon's KDP binds, and the least gutter that it asks for up to each. */
export const FEWEST_PAGES = 24;
export const GUTTERS = [
  { pages: 150, inches: 0.375 },
  { pages: 300, inches: 0.5 },
  { pages: 500, inches: 0.625 },
  { pages: 700, inches: 0.75 },
  { pages: 828, inches: 0.875 },
];
/** That least gutter is for reading. A pencil needs to keep further from the spine. */
const FOR_A_PENCIL = 0.25;

export interface Page {
  readonly kind: 'title' | 'blank' | 'mazes' | 'answers';
  /** The index of its first maze. */
  readonly first: number;
  readonly perPage: number;
}

const BLANK: Page = { kind: 'blank', first: 0, perPage: 0 };

/** In a book each part begins on a right-hand page, and the last leaf is whole. */
export function pagesFor(
  { book, answers }: WorksheetSettings,
  count: number,
  perPage: Readonly<Record<'mazes' | 'answers', number>>,
): Page[] {
  const part = (kind: keyof typeof perPage): Page[] =>
    Array.from({ length: Math.ceil(count / perPage[kind]) }, (_, page) => ({
      kind,
      first: page * perPage[kind],
      perPage: perPage[kind],
    }));
  const parts = [part('mazes'), answers ? part('answers') : []];
  if (!book) return parts.flat();
  return [[{ ...BLANK, kind: 'title' } as const], ...parts].flatMap((pages) =>
    pages.length % 2 ? [...pages, BLANK] : pages,
  );
}

/** The number, from 1, of the page that holds a maze or its answer. 0 where there is none. */
export function pageNumberOf(pages: readonly Page[], kind: Page['kind'], index: number): number {
  return pages.findLastIndex((page) => page.kind === kind && page.first <= index) + 1;
}

export function innerMargin({ inches }: (typeof GUTTERS)[number]): number {
  return (inches + FOR_A_PENCIL) * INCH;
}

export function isRightHand(index: number): boolean {
  return index % 2 === 0;
}

/** What lies within the margins of the page at an index. */
export function frameOf({ width, height }: Size, inner: number, index: number): Box {
  const [left, right] = isRightHand(index) ? [inner, PAGE_MARGIN] : [PAGE_MARGIN, inner];
  return { left, top: PAGE_MARGIN, right: width - right, bottom: height - PAGE_MARGIN };
}

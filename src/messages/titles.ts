import type { Words } from './words.ts';

/** What a value of a recipe is called: a generator, a shape, an outline or another choice. */
export function valueTitle(t: Words, value: string): string {
  const titles = new Map(Object.entries({ ...t.choices, ...t.shapes, ...t.outlines }));
  const generator = new Map(Object.entries(t.generators)).get(value);
  return generator?.title ?? titles.get(value) ?? value;
}

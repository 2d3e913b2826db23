import type { Words } from './words.ts';

/** What a value of a recipe is called: a generator, a shape, an outline or another choice. */
export function valueTitle(t: Words, value: string): string {
  const titles = new Map(Object.entries({ ...t.choices, ...t.shapes, ...t.outlines }));
  const described = new Map(Object.entries({ ...t.generators, ...t.rules, ...t.views })).get(value);
  return described?.title ?? titles.get(value) ?? value;
}

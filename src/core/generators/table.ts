import type { Values } from '../options.ts';
import { dfs } from './dfs.ts';
import type { Generator } from './generator.ts';

const table = { dfs };

export type GeneratorId = keyof typeof table;

/** Every generator, by id. The first is the default. */
export const generators: Readonly<Record<GeneratorId, Generator>> = table;

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** The options of all generators. A recipe holds those of its own. */
export type GeneratorOptions = Partial<
  Values<Intersection<(typeof table)[GeneratorId]['options']>>
>;

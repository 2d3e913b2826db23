import type { Values } from '../options.ts';
import { aldousBroder } from './aldous-broder.ts';
import { bfs } from './bfs.ts';
import { binaryTree } from './binary-tree.ts';
import { dfs } from './dfs.ts';
import { division } from './division.ts';
import { eller } from './eller.ts';
import type { Generator } from './generator.ts';
import { growingTree } from './growing-tree.ts';
import { huntAndKill } from './hunt-and-kill.ts';
import { hybrid } from './hybrid.ts';
import { kruskal } from './kruskal.ts';
import { prim } from './prim.ts';
import { sidewinder } from './sidewinder.ts';
import { tiled } from './tiled.ts';
import { wilson } from './wilson.ts';

const table = {
  dfs,
  division,
  prim,
  kruskal,
  bfs,
  hybrid,
  tiled,
  wilson,
  'aldous-broder': aldousBroder,
  'hunt-and-kill': huntAndKill,
  'growing-tree': growingTree,
  eller,
  sidewinder,
  'binary-tree': binaryTree,
};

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

import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { hasSlot, slotsOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import { readRecipe } from '../../core/recipe.ts';
import { terrainOf } from '../../core/terrain.ts';
import { say } from '../../messages/phrase.ts';
import { count } from '../encoding/versioned.ts';
import { checkedGrid, readShape } from './checks.ts';
import { byLayer, decodeMaze, type Layers } from './codec.ts';
import { puzzleSchema } from './puzzle.ts';

const VERSION = 2;

const byCell = v.instance(Uint8Array);
const layer = v.optional(byCell);
const outline = { shape: v.string(), columns: count, rows: count, solid: v.optional(v.boolean()) };
const walls = {
  passages: byCell,
  start: count,
  goals: v.array(count),
  puzzle: v.optional(puzzleSchema),
};

const SECOND = v.object({
  ...outline,
  ...walls,
  layers: v.object({ mask: layer, crossings: layer, costs: v.optional(v.instance(Uint16Array)) }),
  recipe: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});

const FIRST = v.pipe(
  v.object({ plan: v.object({ ...outline, mask: layer, crossings: layer }), ...walls }),
  v.transform(({ plan: { mask, crossings, ...plan }, ...rest }) => ({
    ...plan,
    ...rest,
    layers: { mask, crossings, costs: undefined },
    recipe: undefined,
  })),
);

/**
 * A maze out of the browser's database, where `encodeMaze` of any release put it.
 * @throws InputError where it is damaged or from a newer version.
 */
export function readStoredMaze(stored: unknown): Maze {
  if (v.is(v.object({ version: v.pipe(count, v.gtValue(VERSION)) }), stored)) {
    throw new InputError(say.stored.newerKept());
  }
  try {
    const data = v.parse(v.union([SECOND, FIRST]), stored);
    const layers = byLayer((id) => data.layers[id]) as Layers;
    const recipe = data.recipe && readRecipe(data.recipe);
    const stated = { ...data, shape: readShape(data.shape), layers, recipe };
    const { costs } = terrainOf(layers.costs);
    const maze = decodeMaze({ ...stated, layers: { ...layers, costs } }, checkedGrid(stated));
    if (maze.passages.length === maze.grid.size && passagesAgree(maze)) return maze;
  } catch (error) {
    if (!(error instanceof InputError || v.isValiError(error))) throw error;
  }
  throw new InputError(say.stored.damagedKept());
}

/** Whether every passage leads to a neighbour, and is open from that side too. */
function passagesAgree({ grid, passages }: Maze): boolean {
  for (let cell = 0; cell < grid.size; cell++) {
    for (const slot of slotsOf(passages[cell])) {
      if (!hasSlot(grid.around(cell), slot)) return false;
      if (!hasSlot(passages[grid.neighbour(cell, slot)], grid.back(cell, slot))) return false;
    }
  }
  return true;
}

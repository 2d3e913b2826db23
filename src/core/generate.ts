import { generators } from './generators/table.ts';
import type { Maze } from './maze.ts';
import { readOptions } from './options.ts';
import { Random } from './random.ts';
import { gridFor } from './recipe-grid.ts';
import type { Recipe } from './recipe.ts';
import type { Tracer } from './trace/script.ts';

/** Makes the maze of a recipe, telling `trace` of each step. */
export function generateMaze(recipe: Recipe, trace?: Tracer): Maze {
  const grid = gridFor(recipe);
  const generator = generators[recipe.algo];
  const passages = generator.addsWalls ? grid.openField() : new Uint8Array(grid.size);
  trace?.begin(grid, passages);
  const carving = { grid, passages, random: new Random(recipe.seed, 'carving'), trace };
  generator.carve(carving, readOptions(generator.options, { ...recipe }));
  return { grid, passages, start: 0, goals: [grid.size - 1], recipe };
}

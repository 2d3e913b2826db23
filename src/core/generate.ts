import { endings } from './finishing/ends.ts';
import { addLoops } from './finishing/loops.ts';
import { addOpenings } from './finishing/openings.ts';
import { growPatches } from './finishing/patches.ts';
import type { Carving, Generator } from './generators/generator.ts';
import { generators } from './generators/table.ts';
import type { Maze } from './maze.ts';
import { readOptions } from './options.ts';
import { makePuzzle } from './puzzles/make-puzzle.ts';
import { Random } from './random.ts';
import { gridFor } from './recipe-grid.ts';
import type { Recipe } from './recipe.ts';
import type { Tracer } from './trace/script.ts';
import { finishCrossings } from './finishing/weave.ts';

/** Makes the maze of a recipe, telling `trace` of each step. */
export function generateMaze(
  recipe: Recipe,
  trace?: Tracer,
  generator: Generator = generators[recipe.algo],
): Maze {
  const grid = gridFor(recipe);
  const passages = generator.addsWalls ? grid.openField() : new Uint8Array(grid.size);
  const stage = (purpose: string): Carving => {
    const random = new Random(recipe.seed, purpose);
    return { grid, passages, random, notes: undefined, chamber: undefined, trace };
  };
  trace?.begin(grid, passages);

  const carving = stage('carving');
  generator.carve(carving, readOptions(generator.options, { ...recipe }));
  if (grid.plan.crossings) finishCrossings(carving);
  if (recipe.loops > 0) addLoops(stage('loops'), recipe.loops);
  if (recipe.openings > 0) addOpenings(stage('openings'), recipe.openings);
  const [start, goal] = endings[recipe.ends](stage('ends'));
  const maze = { grid, passages, start, goals: [goal], recipe };
  if (recipe.terrain > 0) {
    return { ...maze, costs: growPatches(grid, recipe.terrain, stage('terrain').random) };
  }
  if (recipe.rules === 'none') return maze;
  const { random } = stage('puzzle');
  return { ...makePuzzle(maze, recipe.rules, recipe.challenge, random, trace), recipe };
}

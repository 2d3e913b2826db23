import { generateMaze } from '../../core/generate.ts';
import type { Recipe } from '../../core/recipe.ts';
import { encodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import { ProgressTracer } from '../progress-tracer.ts';
import { reportProgress } from '../progress.ts';

export function generate(recipe: Recipe): MazeData {
  return encodeMaze(generateMaze(recipe, new ProgressTracer(reportProgress)));
}

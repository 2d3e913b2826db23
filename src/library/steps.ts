import type { Maze } from '../core/maze.ts';
import { Recorder } from '../core/trace/recorder.ts';
import {
  build,
  search,
  type GenerateOptions,
  type Solution,
  type SolveOptions,
} from './algorithms.ts';
import { Recording } from './recording.ts';

/**
 * As `generate`, but keeps every step. The maze is the recording's `result`.
 *
 * @example for (const { cell, wall } of generateSteps({ size: 5 })) console.log(cell, wall);
 */
export function generateSteps(recipe: GenerateOptions = {}): Recording<Maze> {
  const recorder = new Recorder();
  const maze = build(recipe, recorder);
  return new Recording(maze, maze, recorder.finish());
}

/** As `solve`, but keeps every step. The solution is the recording's `result`. */
export function solveSteps(maze: Maze, options: SolveOptions = {}): Recording<Solution> {
  const recorder = new Recorder();
  const solution = search(maze, options, recorder);
  return new Recording(solution, maze, recorder.finish());
}

import { flood } from '../core/distances.ts';
import { generateMaze } from '../core/generate.ts';
import { findLongestPath } from '../core/longest-path.ts';
import type { Recipe } from '../core/recipe.ts';
import { solveMaze, type SolveOptions } from '../core/solve.ts';
import { statistics, type Statistics } from '../core/statistics.ts';
import { Cursor, type Timeline } from '../core/trace/cursor.ts';
import { Recorder } from '../core/trace/recorder.ts';
import { decodeMaze, encodeMaze, type MazeData } from '../formats/maze/codec.ts';
import { dailyRecipe } from '../game/daily.ts';
import { hint } from '../game/hint.ts';
import { recipeAtLevel } from '../game/levels.ts';
import { review, type Review } from '../game/review.ts';
import type { Move } from '../game/run.ts';
import type { Phrase } from '../messages/phrase.ts';
import { reportProgress } from './progress.ts';
import { ProgressTracer } from './progress-tracer.ts';

/** How a search went, without the path itself, which its trace holds. */
export interface SearchSummary {
  readonly moves: number | null;
  readonly visited: number;
  readonly peak: number;
  readonly gaveUp?: Phrase;
}

/** The work of Play and Learn. */
export const mazeJobs = {
  dailyRecipe,
  recipeAtLevel,

  generate: (recipe: Recipe): MazeData =>
    encodeMaze(generateMaze(recipe, new ProgressTracer(reportProgress))),

  recordBuilding(recipe: Recipe): { data: MazeData; timeline: Timeline; statistics: Statistics } {
    const recorder = new Recorder();
    const maze = generateMaze(recipe, new ProgressTracer(reportProgress, recorder));
    const timeline = Cursor.prepare(maze.grid, recorder.finish());
    return { data: encodeMaze(maze), timeline, statistics: statistics(maze) };
  },

  recordSearch(
    data: MazeData,
    options: SolveOptions,
  ): { timeline: Timeline; search: SearchSummary } {
    const maze = decodeMaze(data);
    const recorder = new Recorder();
    const tracer = new ProgressTracer(reportProgress, recorder);
    const { path, ...effort } = solveMaze(maze, options, tracer);
    const search = { ...effort, moves: path && path.length - 1 };
    return { timeline: Cursor.prepare(maze.grid, recorder.finish()), search };
  },

  mapDistances(data: MazeData, from: number): { distances: Int32Array; farthest: number } {
    const { distances, order } = flood(decodeMaze(data), [from]);
    return { distances, farthest: distances[order.at(-1)!] };
  },

  longestPath(data: MazeData): { path: Int32Array; exact: boolean } {
    const { path, exact } = findLongestPath(decodeMaze(data));
    return { path: Int32Array.from(path), exact };
  },

  hint: (data: MazeData, from: number): number[] => hint(decodeMaze(data), from),

  review: (data: MazeData, moves: readonly Move[]): Review => review(decodeMaze(data), moves),
};

export type MazeJobs = typeof mazeJobs;

import { flood } from '../core/distances.ts';
import { generateMaze } from '../core/generate.ts';
import type { Recipe } from '../core/recipe.ts';
import { solveMaze, type SolveOptions } from '../core/solve.ts';
import { longestPath, statistics, type Statistics } from '../core/statistics.ts';
import { Cursor, type Timeline } from '../core/trace/cursor.ts';
import { Recorder } from '../core/trace/recorder.ts';
import { dailyRecipe } from '../game/daily.ts';
import { hint } from '../game/hint.ts';
import { recipeAtLevel } from '../game/levels.ts';
import { review, type Review } from '../game/review.ts';
import type { Move } from '../game/run.ts';
import { Meter } from './meter.ts';
import { unwrap, wrap, type Parcel } from './parcel.ts';
import { serve } from './serve.ts';

/** How a search went, without the path itself, which its trace holds. */
export interface Finding {
  readonly moves: number | null;
  readonly visited: number;
  readonly peak: number;
  readonly gaveUp?: string;
}

export interface DistanceMap {
  readonly distances: Int32Array;
  readonly farthest: number;
  readonly longest: Int32Array;
}

const jobs = {
  dailyRecipe,
  recipeAtLevel,

  generate: (recipe: Recipe): Parcel => wrap(generateMaze(recipe, new Meter())),

  recordBuilding(recipe: Recipe): { parcel: Parcel; timeline: Timeline; statistics: Statistics } {
    const recorder = new Recorder();
    const maze = generateMaze(recipe, new Meter(recorder));
    const timeline = Cursor.prepare(maze.grid, recorder.finish());
    return { parcel: wrap(maze), timeline, statistics: statistics(maze) };
  },

  recordSearch(parcel: Parcel, options: SolveOptions): { timeline: Timeline; finding: Finding } {
    const maze = unwrap(parcel);
    const recorder = new Recorder();
    const { path, ...effort } = solveMaze(maze, options, new Meter(recorder));
    const finding = { ...effort, moves: path && path.length - 1 };
    return { timeline: Cursor.prepare(maze.grid, recorder.finish()), finding };
  },

  mapDistances(parcel: Parcel, from: number): DistanceMap {
    const maze = unwrap(parcel);
    const { distances, order } = flood(maze, [from]);
    const longest = Int32Array.from(longestPath({ ...maze, start: from }));
    return { distances, farthest: distances[order.at(-1)!], longest };
  },

  hint: (parcel: Parcel, from: number): number[] => hint(unwrap(parcel), from),

  review: (parcel: Parcel, moves: readonly Move[]): Review => review(unwrap(parcel), moves),
};

export type Jobs = typeof jobs;

serve(jobs);

import { leastCosts, type LeastCosts } from '../../core/distances.ts';
import { generateMaze } from '../../core/generate.ts';
import { findLongestPath } from '../../core/longest-path.ts';
import type { Maze } from '../../core/maze.ts';
import type { Recipe } from '../../core/recipe.ts';
import { soundMoves } from '../../core/rules/lines.ts';
import { rulesOf } from '../../core/rules/table.ts';
import { searchStates, solveMaze, type SolveOptions } from '../../core/solve.ts';
import type { Solution } from '../../core/solvers/solver.ts';
import { dfsOverStates } from '../../core/solvers/states/dfs.ts';
import { shortestWay } from '../../core/solvers/states/shortest-way.ts';
import { statistics, type Statistics } from '../../core/statistics.ts';
import type { Timeline } from '../../core/trace/cursor.ts';
import { prepareTimeline } from '../../core/trace/prepare.ts';
import { recordSearch, type RecordedSearch } from '../../core/trace/record-search.ts';
import { Recorder } from '../../core/trace/recorder.ts';
import type { Tracer } from '../../core/trace/script.ts';
import { decodeMaze, encodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import { hint, type Hint } from '../../game/hint.ts';
import { review, type Review } from '../../game/review.ts';
import type { Move } from '../../game/run.ts';
import { reportProgress } from '../progress.ts';
import { ProgressTracer } from '../progress-tracer.ts';

/** Only a comparison shows statistics, which take a search of the whole maze. */
export function recordBuilding(
  recipe: Recipe,
  compared: boolean,
): { data: MazeData; timeline: Timeline; statistics?: Statistics } {
  const recorder = new Recorder();
  const maze = generateMaze(recipe, new ProgressTracer(reportProgress, recorder));
  const timeline = prepareTimeline(maze.grid, recorder.finish());
  return { data: encodeMaze(maze), timeline, statistics: compared ? statistics(maze) : undefined };
}

export function recordSolver(data: MazeData, options: SolveOptions): RecordedSearch {
  const maze = decodeMaze(data);
  return record(maze, (tracer) => solveMaze(maze, options, tracer));
}

/** Goes on from the end of a line of play or, in a puzzle, from its last state that can be won. */
export function recordSolve(
  data: MazeData,
  line: readonly number[],
  shortest: boolean,
): RecordedSearch {
  const maze = decodeMaze(data);
  if (!maze.puzzle) return record(maze, (tracer) => solveMaze(maze, { from: line.at(-1) }, tracer));
  const from = line[line.length > 1 ? (soundMoves(rulesOf(maze), line) ?? 0) : 0];
  return record(maze, (tracer) =>
    searchStates(maze, shortest ? shortestWay : dfsOverStates, from, tracer),
  );
}

export function mapDistances(
  data: MazeData,
  from: number,
): { distances: LeastCosts; farthest: number } {
  const distances = leastCosts(decodeMaze(data), 'from', [from]);
  let farthest = 0;
  for (let cell = 0; cell < distances.length; cell++)
    farthest = Math.max(farthest, distances[cell]);
  return { distances, farthest };
}

export function longestPath(data: MazeData): { path: Int32Array; exact: boolean } {
  const { path, exact } = findLongestPath(decodeMaze(data));
  return { path: Int32Array.from(path), exact };
}

export function hintFor(data: MazeData, line: readonly number[]): Hint | undefined {
  return hint(decodeMaze(data), line);
}

export function reviewOf(data: MazeData, moves: readonly Move[]): Review {
  return review(decodeMaze(data), moves);
}

function record(maze: Maze, solve: (tracer: Tracer) => Solution): RecordedSearch {
  return recordSearch(maze, (recorder) => solve(new ProgressTracer(reportProgress, recorder)));
}

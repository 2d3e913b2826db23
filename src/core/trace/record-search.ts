import type { Phrase } from '../../messages/phrase.ts';
import type { Maze } from '../maze.ts';
import type { Solution } from '../solvers/solver.ts';
import type { Timeline } from './cursor.ts';
import { prepareTimeline } from './prepare.ts';
import { Recorder } from './recorder.ts';

/** How a search went, without the path itself, which its trace holds. */
export interface SearchSummary {
  readonly moves: number | null;
  /** The same as `moves` without terrain or diagonals. */
  readonly cost: number | null;
  /** Absent where a student's program gave only its path. */
  readonly visited?: number;
  /** Absent for a student's program, whose memory cannot be seen. */
  readonly peak?: number;
  readonly gaveUp?: Phrase;
}

export interface RecordedSearch {
  readonly timeline: Timeline;
  readonly search: SearchSummary;
}

export function recordSearch(
  { grid }: Maze,
  solve: (recorder: Recorder) => Solution,
): RecordedSearch {
  const recorder = new Recorder();
  const { path, ...effort } = solve(recorder);
  const search = { ...effort, moves: path && path.length - 1 };
  return { timeline: prepareTimeline(grid, recorder.finish()), search };
}

import type { GeneratorId } from '../../core/generators/table.ts';
import type { Maze } from '../../core/maze.ts';
import type { SolverId } from '../../core/solvers/table.ts';
import type { Statistics } from '../../core/statistics.ts';
import type { Board } from '../../core/trace/board.ts';
import type { Cursor } from '../../core/trace/cursor.ts';
import type { Tint } from '../../draw/tints.ts';
import type { Phrase } from '../../messages/phrase.ts';
import type { SearchSummary } from '../../worker/maze-jobs.ts';

/** One algorithm's recorded steps. */
export interface Track {
  readonly title: Phrase;
  readonly maze: Maze;
  readonly cursor: Cursor;
  /** Present for a solver. */
  readonly search?: SearchSummary;
  /** Present for a generator. */
  readonly statistics?: Statistics;
}

/** One or more tracks on one clock. */
export interface Playback {
  readonly tracks: readonly Track[];
  readonly position: number;
  readonly length: number;
  readonly playing: boolean;
  /** Steps a second. */
  readonly speed: number;
}

export const WATCHES = ['solver', 'generator', 'solvers', 'generators', 'distance'] as const;

/** What the Learn tab shows. */
export interface Lesson {
  readonly watch: (typeof WATCHES)[number];
  readonly solver: SolverId;
  readonly solvers: readonly SolverId[];
  readonly generators: readonly GeneratorId[];
  /** The cell that distances are measured from, where it is not the start. */
  readonly from?: number;
  readonly showLongest: boolean;
}

export const FIRST_LESSON: Lesson = {
  watch: 'solver',
  solver: 'dfs',
  solvers: ['dfs', 'bfs'],
  generators: ['dfs', 'prim', 'bfs'],
  showLongest: true,
};

/** Where a lesson is taken up again, and the speed if the student chose one. */
export interface Bookmark {
  readonly step: number;
  readonly speed?: number;
}

export interface LearnMode {
  readonly kind: 'learn';
  /** Absent until the algorithms are recorded. */
  readonly playback?: Playback;
  /** A cell that a panel points at. */
  readonly spotlight?: number;
}

export interface Distances {
  /** Bare but for its head, which is the cell that distances are measured from. */
  readonly board: Board;
  readonly tint: Tint;
  readonly farthest: number;
  readonly longest: { readonly board: Board; readonly moves: number; readonly exact: boolean };
}

export interface DistanceMode {
  readonly kind: 'distance';
  /** Absent while the lesson waits to be asked for, since it shows the way. */
  readonly distances?: Distances;
}

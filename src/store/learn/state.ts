import type { GeneratorId } from '../../core/generators/table.ts';
import type { Maze } from '../../core/maze.ts';
import type { SolveOptions } from '../../core/solve.ts';
import type { SolverId } from '../../core/solvers/table.ts';
import type { Tuning } from '../../core/solvers/tuning.ts';
import type { Statistics } from '../../core/statistics.ts';
import type { Board } from '../../core/trace/board.ts';
import type { Cursor } from '../../core/trace/cursor.ts';
import type { SearchSummary } from '../../core/trace/record-search.ts';
import type { Aim } from '../../draw/aim.ts';
import type { Tint } from '../../draw/tints.ts';
import type { Phrase } from '../../messages/phrase.ts';
import type { Words } from '../../messages/words.ts';
import type { Check } from '../../worker/maze/checking.ts';

export type { Check };

/** One algorithm's recorded steps. */
export interface Track {
  readonly title: Phrase;
  readonly maze: Maze;
  readonly cursor: Cursor;
  /** Present for a solver. */
  readonly search?: SearchSummary;
  /** Present for a lesson's solver, whose cells then show their scores. */
  readonly options?: SolveOptions;
  /** In a puzzle: the player's states before the one that Solve began in. */
  readonly lead?: readonly number[];
  /** For a student's program: why its path has another length here than in the verdict. */
  readonly recount?: Phrase;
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

/** Past the end of any recording. */
export const LAST_STEP = 999_999_999;

/** The step at which another recording takes a playback's place. After its end, that is the new end. */
export function stepToKeep({ position, length }: Playback): number {
  return position === length ? LAST_STEP : position;
}

export const WATCHES = [
  'solver',
  'generator',
  'solvers',
  'generators',
  'distance',
  'answer',
] as const;

export type ReadyLessonId = keyof Words['readyLessons'];

/** What the Learn tab shows. */
export interface Lesson {
  readonly watch: (typeof WATCHES)[number];
  readonly solver: SolverId;
  readonly solvers: readonly SolverId[];
  readonly generators: readonly GeneratorId[];
  /** The cell that distances are measured from, where it is not the start. */
  readonly from?: number;
  readonly showLongest: boolean;
  readonly tuning: Partial<Tuning>;
  /** True where the student picks each cell before it is shown. */
  readonly predict?: boolean;
  /** True where the student's program stands beside the solvers that are compared. */
  readonly yours?: boolean;
  /** The ready lesson whose question is showing. */
  readonly ready?: ReadyLessonId;
}

export const FIRST_LESSON: Lesson = {
  watch: 'solver',
  solver: 'dfs',
  solvers: ['dfs', 'bfs'],
  generators: ['dfs', 'prim', 'bfs'],
  showLongest: true,
  tuning: {},
};

/** The form in which a lesson shows its algorithm. */
export type CodeTab = 'pseudocode' | 'typescript' | 'c' | 'python';

/** Where a lesson is taken up again, and the speed if the student chose one. */
export interface Bookmark {
  readonly step: number;
  readonly speed?: number;
}

export interface LearnMode {
  readonly kind: 'learn';
  readonly aim?: Aim;
  /** Absent until the algorithms are recorded. */
  readonly playback?: Playback;
  /** A cell that a panel points at. */
  readonly spotlight?: number;
  /** The maze with the stroke in hand, and the step at which that began. */
  readonly draft?: { readonly maze: Maze; readonly step: number };
  readonly quiz?: Quiz;
  /** What came of checking the student's answer. */
  readonly check?: Check;
}

/** How the student's predictions have gone. Only the first pick at each step counts. */
export interface Quiz {
  readonly asked: number;
  readonly right: number;
  /** The step of the last pick, what was said of it, and the step at which that still applies. */
  readonly question?: number;
  readonly said?: Phrase;
  readonly at?: number;
}

export const NEW_QUIZ: Quiz = { asked: 0, right: 0 };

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

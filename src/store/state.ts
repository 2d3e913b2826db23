import { createStore } from 'zustand/vanilla';
import type { GeneratorId } from '../core/generators/table.ts';
import type { Point } from '../core/grid/geometry.ts';
import type { Maze } from '../core/maze.ts';
import type { SolverId } from '../core/solvers/table.ts';
import type { Statistics } from '../core/statistics.ts';
import type { Board } from '../core/trace/board.ts';
import type { Cursor } from '../core/trace/cursor.ts';
import type { Tint } from '../draw/tints.ts';
import { EMPTY_SAVE, type Save } from '../formats/save/save.ts';
import type { Ghost } from '../game/ghost.ts';
import type { LevelId } from '../game/levels.ts';
import type { Review } from '../game/review.ts';
import type { Run } from '../game/run.ts';
import type { Arrow } from '../game/steering.ts';
import type { Finding } from '../worker/jobs.ts';
import type { FogOfWar } from './fog.ts';
import type { View } from './view.ts';

export const TABS = ['play', 'learn', 'make'] as const;
export type Tab = (typeof TABS)[number];

/** Where the maze came from, beyond its recipe. All of it is part of the address. */
export interface Origin {
  readonly level?: LevelId;
  /** The date whose daily maze this is. */
  readonly daily?: string;
  /** A maze without a recipe, packed. */
  readonly maze?: string;
  /** The name under which this browser keeps a maze that is too large for a link. */
  readonly kept?: string;
}

/** The player's run. `run` changes in place, and every change also replaces this object. */
export interface Play {
  readonly run: Run;
  /** What the run is stored under. */
  readonly key: string;
  /** Milliseconds on the clock before `since`. */
  readonly banked: number;
  /** When the clock was last started; absent while it stands still. */
  readonly since?: number;
  /** True once a hint or a solver has shown the way. */
  readonly helped: boolean;
  readonly leaning?: Arrow;
  /** The direction of the last press, if it met a wall. */
  readonly bump?: Point;
  readonly hint?: { readonly cells: readonly number[]; readonly board: Board };
  readonly fog?: FogOfWar;
  readonly rival?: Rival;
  readonly outcome?: Outcome;
  /** The run that a restart ended, which Undo brings back until the first move. */
  readonly abandoned?: Play;
}

/** Stands in a link for the best run of whoever opens it. */
export const OWN_BEST = 'best';

export interface Rival {
  readonly ghost: Ghost;
  /** The ghost as a link holds it, or `OWN_BEST`. */
  readonly text: string;
  readonly cell: number;
}

export interface Outcome {
  /** The best time on this maze before this run. */
  readonly formerBest?: number;
  readonly review?: Review & { readonly guide: Board; readonly tint: Tint };
}

/** One algorithm's recorded steps. */
export interface Track {
  readonly title: string;
  readonly maze: Maze;
  readonly cursor: Cursor;
  /** Present for a solver. */
  readonly finding?: Finding;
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

export interface Distances {
  /** Bare but for its head, which is the cell that distances are measured from. */
  readonly board: Board;
  readonly tint: Tint;
  readonly farthest: number;
  readonly longest: Board;
  readonly longestMoves: number;
}

export interface Busy {
  readonly label: string;
  /** From 0 to 1, once the work has said. */
  readonly progress?: number;
  /** True where the work will replace the maze. */
  readonly opening?: boolean;
  readonly cancel: () => void;
}

export type Dialog = 'win' | 'keys' | 'settings' | 'copy' | 'too-large';

export interface State {
  readonly tab: Tab;
  readonly maze?: Maze;
  readonly origin: Origin;
  /** Counts the mazes opened. An edit changes the maze but not the subject. */
  readonly subject: number;
  readonly play?: Play;
  readonly playback?: Playback;
  readonly lesson: Lesson;
  readonly distances?: Distances;
  /** A cell that a panel points at. */
  readonly spotlight?: number;
  /** What the Make tab shows, once its code has loaded. */
  readonly editorView?: View;

  readonly busy?: Busy;
  readonly error?: string;
  readonly notice?: { readonly text: string };
  readonly dialog?: Dialog;
  /** True while the maze's options are unfolded. */
  readonly optionsOpen?: boolean;
  /** The text of the `copy` dialog. */
  readonly toCopy?: string;

  readonly save: Save;
  readonly cannotSave: boolean;
  readonly systemTheme: 'light' | 'dark' | 'contrast';
  readonly reducedMotion: boolean;
  readonly hidden: boolean;
  /** True while only a part of the maze is in view. */
  readonly zoomed: boolean;
}

/** The one store. Its actions are the plain functions of this folder, so they can load on demand. */
export const store = createStore<State>(() => ({
  tab: 'play',
  origin: {},
  subject: 0,
  lesson: {
    watch: 'solver',
    solver: 'dfs',
    solvers: ['dfs', 'bfs'],
    generators: ['dfs', 'prim', 'bfs'],
    showLongest: true,
  },
  save: EMPTY_SAVE,
  cannotSave: false,
  systemTheme: 'light',
  reducedMotion: false,
  hidden: false,
  zoomed: false,
}));

export function updatePlay(changes: Partial<Play>): void {
  store.setState(({ play }) => ({ play: play && { ...play, ...changes } }));
}

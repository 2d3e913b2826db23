import type { Point } from '../../core/grid/geometry.ts';
import type { Result } from '../../formats/save/record.ts';
import type { Ghost } from '../../game/ghost.ts';
import type { Hint } from '../../game/hint.ts';
import type { Review } from '../../game/review.ts';
import type { Run } from '../../game/run.ts';
import type { Arrow } from '../../game/steering.ts';
import type { Playback } from '../learn/state.ts';
import type { Overlay } from '../views/scenes.ts';
import type { FogOfWar } from './fog.ts';

/** A run with its clock. `run` changes in place, and every change also replaces this object. */
export interface Attempt {
  readonly run: Run;
  /** When the first move was made, in milliseconds since 1970. */
  readonly began?: number;
  /** Milliseconds on the clock before `since`. */
  readonly banked: number;
  /** When the clock was last started; absent while it stands still. */
  readonly since?: number;
  /** True while it has moves that the record lacks. */
  readonly unstored?: boolean;
  readonly fog?: FogOfWar;
  /** Inside: the side that the player faces, where that is not as the last step left it. */
  readonly facing?: number;
  readonly rival?: Rival;
  readonly outcome?: Outcome;
  /** The attempt that a restart ended, which Undo brings back until the first move. */
  readonly abandoned?: Attempt;
}

/** Stands in a link for the best run of whoever opens it. */
export const OWN_BEST = 'best';

export interface Rival {
  readonly ghost: Ghost;
  /** The ghost as a link holds it, or `OWN_BEST`. */
  readonly text: string;
  readonly cell: number;
}

interface Outcome {
  readonly result: Result;
  /** The best time on the maze, this result apart. */
  readonly otherBest?: number;
  readonly firstOfVisit?: boolean;
}

export interface PlayMode {
  readonly kind: 'play';
  /** The side that a first press picked, where two ways lead there. */
  readonly leaning?: Arrow;
  /** The direction of the last press, if it met a wall or a locked door. */
  readonly bump?: Point & { readonly door?: boolean };
  /** Inside: true while the map is unfolded. */
  readonly map?: boolean;
  readonly hint?: Hint & { readonly drawn: Overlay };
}

export interface DrawnReview extends Review {
  readonly drawn: Overlay;
}

export interface WonMode extends Outcome {
  readonly kind: 'won';
  readonly review?: DrawnReview;
}

export interface SolveMode {
  readonly kind: 'solve';
  /** True where it shows a puzzle's shortest way, rather than a search. */
  readonly shortest?: boolean;
  readonly playback: Playback;
}

/** The mode in which Play shows an attempt. */
export function playModeOf(attempt: Attempt | undefined): PlayMode | WonMode {
  return attempt?.outcome ? { kind: 'won', ...attempt.outcome } : { kind: 'play' };
}

/** The milliseconds on an attempt's clock. */
export function elapsedOf({ banked, since }: Attempt, now: number): number {
  return banked + (since === undefined ? 0 : now - since);
}

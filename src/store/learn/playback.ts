import { clamp } from '../../core/grid/geometry.ts';
import { isOnBoard } from '../../core/rules/table.ts';
import { nextBacktrack } from '../../core/trace/backtracks.ts';
import { say } from '../../messages/phrase.ts';
import type { App } from '../app.ts';
import { show } from '../help.ts';
import { notify } from '../messages.ts';
import { playbackOf } from '../mode.ts';
import type { Playback, Track } from './state.ts';
import { scriptsOf } from './tracks.ts';

const SLOWEST_DEFAULT = 8;
const DEFAULT_SECONDS = 30;
const LADDER = [1, 2, 4, 8, 15, 30, 60, 120, 500, 2000, 10_000, 50_000, 250_000, 1e6, 5e6];
/** A longer gap between frames means that the page was hidden or stuck, not watching. */
const LONGEST_FRAME_MS = 500;

/**
 * Steps a second: slow enough to follow on a small maze, and half a minute in all on a huge one.
 * Of several tracks, the next to end sets the pace, or a long one would rush the others past.
 */
function defaultSpeed(tracks: readonly Track[], position: number): number {
  const lengths = tracks.map(({ cursor }) => cursor.length);
  const length = Math.min(Math.max(...lengths), ...lengths.filter((each) => each > position));
  // A move on a board takes longer to act out.
  const slowest = SLOWEST_DEFAULT / (isOnBoard(tracks[0].maze) ? 2 : 1);
  return Math.max(slowest, Number(Math.ceil(length / DEFAULT_SECONDS).toPrecision(2)));
}

/** The speeds on offer, slowest first. */
export function speedsFor(playback: Playback): number[] {
  const usual = defaultSpeed(playback.tracks, playback.length);
  const offered = LADDER.filter((each) => each <= Math.max(120, 10 * usual));
  return [...new Set([...offered, usual, playback.speed])].sort((a, b) => a - b);
}

/** Tracks, paused at their start. */
export function newPlayback(tracks: readonly Track[], speed?: number): Playback {
  const length = Math.max(...tracks.map(({ cursor }) => cursor.length));
  return {
    tracks,
    length,
    speed: speed ?? defaultSpeed(tracks, 0),
    position: 0,
    playing: false,
  };
}

/** Moves a playback on with each frame, for as long as it plays. */
export function runPlayback(app: App): void {
  const { clock } = app.platform;
  let waiting = false;
  let last: number | undefined;
  let owed = 0;
  const advance = (now: number): void => {
    waiting = false;
    const playback = present(app);
    if (playback?.playing) {
      owed += (Math.min(now - (last ?? now), LONGEST_FRAME_MS) * playback.speed) / 1000;
      last = now;
      const steps = Math.floor(owed);
      owed -= steps;
      if (steps > 0) moveTo(app, playback.position + steps, true);
    }
    follow();
  };
  const follow = (): void => {
    if (!present(app)?.playing) [last, owed] = [undefined, 0];
    else if (!waiting) {
      waiting = true;
      clock.nextFrame(advance);
    }
  };
  app.subscribe(follow);
}

/** Goes to a step, and pauses. */
export function seek(app: App, position: number): void {
  moveTo(app, position, false);
}

export function stepBy(app: App, steps: number): void {
  seek(app, (present(app)?.position ?? 0) + steps);
}

/** Plays on or, at the end, from the start. */
export function resume(app: App): void {
  const { position = 0, length = 0 } = present(app) ?? {};
  moveTo(app, position < length ? position + 1 : 0, true);
}

export function togglePlaying(app: App): void {
  if (present(app)?.playing) stepBy(app, 0);
  else resume(app);
}

export function setSpeed(app: App, speed: number): void {
  change(app, { speed });
}

/** Goes up or down the speeds on offer. */
export function shiftSpeed(app: App, notches: number): void {
  const playback = present(app);
  if (!playback) return;
  const speeds = speedsFor(playback);
  setSpeed(app, speeds[speeds.indexOf(playback.speed) + notches] ?? playback.speed);
}

/** Whether any track has backtracks at all. */
export function backtracks({ tracks }: Playback): boolean {
  const scripts = tracks.flatMap(({ cursor }) => scriptsOf(cursor));
  return scripts.some(({ lines }) => lines.some(({ backtrack }) => backtrack));
}

export function skipToBacktrack(app: App): void {
  const playback = present(app);
  if (!playback || !backtracks(playback)) return;
  const next = Math.min(...playback.tracks.map(({ cursor }) => nextBacktrack(cursor) ?? Infinity));
  if (next < Infinity) seek(app, next);
  else notify(app, say.following.noBacktrack());
}

export function moveTo(app: App, wanted: number, playing: boolean): void {
  const length = present(app)?.length ?? 0;
  const position = clamp(Math.round(wanted), 0, length);
  change(app, { position, playing: playing && position < length });
}

function change(app: App, changes: Partial<Playback>): void {
  const { mode, bookmark } = app.getState();
  if ((mode.kind !== 'solve' && mode.kind !== 'learn') || !mode.playback) return;
  const playback = { ...mode.playback, ...changes };
  // Unless a speed was chosen, a race speeds up as its tracks end.
  const paced = playback.tracks.length > 1 && (changes.speed ?? bookmark.speed) === undefined;
  if (paced) playback.speed = defaultSpeed(playback.tracks, playback.position);
  const marked = { step: playback.position, speed: changes.speed ?? bookmark.speed };
  const next = { mode: { ...mode, playback }, bookmark: mode.kind === 'learn' ? marked : bookmark };
  show(app, next, () => {
    for (const { cursor } of playback.tracks) cursor.seek(playback.position);
  });
}

function present(app: App): Playback | undefined {
  return playbackOf(app.getState().mode);
}

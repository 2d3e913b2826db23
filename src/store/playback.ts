import { clamp } from '../core/grid/geometry.ts';
import { nextBacktrack } from '../core/trace/backtracks.ts';
import { markHelped } from './progress.ts';
import { store, type Playback, type Track } from './state.ts';
import { scriptsOf } from './tracks.ts';

const SLOWEST_DEFAULT = 8;
const DEFAULT_SECONDS = 30;
/** A longer gap between frames means that the page was hidden or stuck, not watching. */
const LONGEST_FRAME_MS = 500;

let frame = 0;

/** Steps a second: slow enough to follow on a small maze, and half a minute in all on a huge one. */
function defaultSpeed(length: number): number {
  return Math.max(SLOWEST_DEFAULT, Number(Math.ceil(length / DEFAULT_SECONDS).toPrecision(2)));
}

/** The speeds on offer, slowest first. */
export function speedsFor(length: number): number[] {
  const usual = defaultSpeed(length);
  const ladder = [1, 2, 4, 8, 15, 30, 60, 120, 500, 2000, 10_000, 50_000, 250_000, 1e6, 5e6];
  const fastest = Math.max(120, 10 * usual);
  return [...new Set([...ladder.filter((speed) => speed <= fastest), usual])].sort((a, b) => a - b);
}

/** Shows tracks, playing from the start or, given a `step`, paused there. */
export function startPlayback(tracks: readonly Track[], step?: number): void {
  const length = Math.max(...tracks.map(({ cursor }) => cursor.length));
  const speed = defaultSpeed(length);
  store.setState({ playback: { tracks, length, speed, position: 0, playing: false } });
  if (step === undefined) resume();
  else seek(step);
}

export function leavePlayback(): void {
  store.setState({ playback: undefined, spotlight: undefined });
}

/** Goes to a step, and pauses. */
export function seek(position: number): void {
  moveTo(position, false);
}

export function stepBy(steps: number): void {
  seek((store.getState().playback?.position ?? 0) + steps);
}

export function togglePlaying(): void {
  if (store.getState().playback?.playing) stepBy(0);
  else resume();
}

export function setSpeed(speed: number): void {
  store.setState(({ playback }) => ({ playback: playback && { ...playback, speed } }));
}

/** Goes up or down the speeds on offer. */
export function shiftSpeed(notches: number): void {
  const { playback } = store.getState();
  if (!playback) return;
  const speeds = speedsFor(playback.length);
  setSpeed(speeds[speeds.indexOf(playback.speed) + notches] ?? playback.speed);
}

/** Whether any track has backtracks at all. */
export function backtracks({ tracks }: Playback): boolean {
  const scripts = tracks.flatMap(({ cursor }) => scriptsOf(cursor));
  return scripts.some(({ lines }) => lines.some(({ backtrack }) => backtrack));
}

export function skipToBacktrack(): void {
  const { playback } = store.getState();
  if (!playback || !backtracks(playback)) return;
  seek(Math.min(...playback.tracks.map(({ cursor }) => nextBacktrack(cursor) ?? Infinity)));
}

function resume(): void {
  const { playback } = store.getState();
  if (!playback) return;
  const { position, length } = playback;
  moveTo(position < length ? position + 1 : 0, true);
  let last: number | undefined;
  let owed = 0;
  const advance = (now: number): void => {
    const current = store.getState().playback;
    if (!current?.playing) return;
    frame = requestAnimationFrame(advance);
    owed += (Math.min(now - (last ?? now), LONGEST_FRAME_MS) * current.speed) / 1000;
    last = now;
    const steps = Math.floor(owed);
    owed -= steps;
    if (steps > 0) moveTo(current.position + steps, true);
  };
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(advance);
}

function moveTo(wanted: number, playing: boolean): void {
  const { playback } = store.getState();
  if (!playback) return;
  const { tracks, length } = playback;
  const position = clamp(Math.round(wanted), 0, length);
  for (const { cursor } of tracks) cursor.seek(position);
  if (position > 0 && tracks[0].finding) markHelped();
  store.setState({ playback: { ...playback, position, playing: playing && position < length } });
}

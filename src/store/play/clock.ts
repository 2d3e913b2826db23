import { updateAttempt, type App } from '../app.ts';
import type { State } from '../state.ts';
import { elapsedOf } from './state.ts';

const GHOST_TICK_MS = 40;

/** Runs the clock, and a ghost with it, whenever a begun run is in front of the player. */
export function keepTime(app: App): void {
  const { clock } = app.platform;
  let ticking = false;
  const tick = (): void => {
    ticking = false;
    moveGhost(app);
    follow();
  };
  const follow = (): void => {
    const state = app.getState();
    const { attempt } = state;
    if (!attempt) return;
    const running = isRunning(state);
    const { rival, since } = attempt;
    if (running && rival && rival.cell !== rival.ghost.route.at(-1) && !ticking) {
      ticking = true;
      clock.after(GHOST_TICK_MS, tick);
    }
    if (running === (since !== undefined)) return;
    const now = clock.now();
    // The time since the last move is worth storing too.
    const changes = running ? { since: now } : { since: undefined, unstored: true };
    updateAttempt(app, { banked: elapsedOf(attempt, now), ...changes });
  };
  app.subscribe(follow);
}

function isRunning({ mode, attempt, surroundings }: State): boolean {
  return mode.kind === 'play' && attempt?.began !== undefined && !surroundings.hidden;
}

function moveGhost(app: App): void {
  const { attempt } = app.getState();
  if (!attempt?.rival || attempt.since === undefined) return;
  const cell = attempt.rival.ghost.cellAt(elapsedOf(attempt, app.platform.clock.now()));
  if (cell !== attempt.rival.cell) updateAttempt(app, { rival: { ...attempt.rival, cell } });
}

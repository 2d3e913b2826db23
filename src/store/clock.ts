import { store, updatePlay, type Play, type State } from './state.ts';

const GHOST_TICK_MS = 40;

/** The milliseconds on a run's clock. */
export function elapsedOf({ banked, since }: Play): number {
  return banked + (since === undefined ? 0 : performance.now() - since);
}

/** Runs the clock, and a ghost with it, whenever a begun run is in front of the player. */
export function keepTime(): void {
  let ticker: ReturnType<typeof setInterval> | undefined;
  store.subscribe(() => {
    const state = store.getState();
    const { play } = state;
    const running = isRunning(state);
    const racing = running && play?.rival && play.rival.cell !== play.rival.ghost.route.at(-1);
    if (racing) ticker ??= setInterval(moveGhost, GHOST_TICK_MS);
    else {
      clearInterval(ticker);
      ticker = undefined;
    }
    if (!play || running === (play.since !== undefined)) return;
    updatePlay({ banked: elapsedOf(play), since: running ? performance.now() : undefined });
  });
}

function isRunning({ play, playback, tab, hidden }: State): boolean {
  if (!play || play.run.won || playback || tab !== 'play' || hidden) return false;
  return play.run.moves.length > 0 || elapsedOf(play) > 0;
}

function moveGhost(): void {
  const { play } = store.getState();
  if (!play?.rival) return;
  const cell = play.rival.ghost.cellAt(elapsedOf(play));
  if (cell !== play.rival.cell) updatePlay({ rival: { ...play.rival, cell } });
}

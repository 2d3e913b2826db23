import type { Maze } from '../core/maze.ts';
import { writeLink } from '../formats/link.ts';
import { readProgress, writeProgress } from '../formats/save/progress.ts';
import { mazeKey } from '../formats/save/save.ts';
import { Run } from '../game/run.ts';
import { elapsedOf } from './clock.ts';
import { FogOfWar } from './fog.ts';
import { reportFailure } from './messages.ts';
import { store, updatePlay, type Play } from './state.ts';
import { readEntry, watchEntries, writeEntry } from './storage.ts';

const KEEP_AFTER_MS = 300;

/** True while the run has changed since it was stored. A tab that only looks never writes. */
let unkept = false;

/** The stored run on a maze, or a fresh one. */
export function resumePlay(maze: Maze): Play {
  const key = mazeKey(maze);
  const { moves = [], elapsed = 0, helped = false } = readEntry(`run.${key}`, readProgress) ?? {};
  return playOf(new Run(maze, moves), { key, banked: elapsed, helped });
}

export function playOf(run: Run, rest: Omit<Play, 'run' | 'fog'>): Play {
  return { ...rest, run, fog: store.getState().save.settings.fog ? new FogOfWar(run) : undefined };
}

/** Notes that the run has changed, to be stored in a moment. */
export function keepSoon(): void {
  if (!unkept) setTimeout(keepProgress, KEEP_AFTER_MS);
  unkept = true;
}

/** Stores the run now, if it has changed or its clock is running. */
export function keepProgress(): void {
  const { play, origin } = store.getState();
  if (!play || (!unkept && play.since === undefined)) return;
  unkept = false;
  const { run, key, helped } = play;
  const worthKeeping = !run.won && (run.moves.length > 0 || helped);
  try {
    const progress = { moves: run.moves, elapsed: elapsedOf(play), helped };
    writeEntry(`run.${key}`, worthKeeping ? writeProgress(progress) : null);
    // The bare address leads back to the last run that was left unfinished.
    const link = writeLink(run.maze.recipe, { ...origin, ghost: play.rival?.text });
    if (worthKeeping && run.moves.length > 0) writeEntry('unfinished', link);
    else if (readEntry('unfinished', String) === link) writeEntry('unfinished', null);
  } catch (error) {
    reportFailure(error, 'This run cannot be saved');
  }
}

/** Notes that a hint or a solver has shown the way, so that the run sets no record. */
export function markHelped(): void {
  const { play } = store.getState();
  if (!play || play.helped || play.run.won) return;
  updatePlay({ helped: true });
  keepSoon();
}

/** Takes up what another tab has made of this run, which this one would otherwise write over. */
function followOtherTab(name: string): void {
  const { play } = store.getState();
  if (!play || name !== `run.${play.key}` || play.run.won || unkept) return;
  const theirs = resumePlay(play.run.maze);
  if (theirs.run.moves.length === 0) return;
  store.setState({ play: { ...theirs, helped: theirs.helped || play.helped, rival: play.rival } });
}

/** Stores the run whenever the page may be about to go, and keeps its fog as the setting says. */
export function watchProgress(): void {
  watchEntries(followOtherTab);
  addEventListener('pagehide', keepProgress);
  document.addEventListener('visibilitychange', keepProgress, { capture: true });
  store.subscribe(({ play, save }, before) => {
    const { fog } = save.settings;
    if (play && fog !== before.save.settings.fog) updatePlay(playOf(play.run, play));
  });
}

import { pathBoard } from '../core/trace/path-board.ts';
import { readGhost } from '../formats/save/ghost.ts';
import { Ghost } from '../game/ghost.ts';
import { wrap } from '../worker/parcel.ts';
import { writeAddress } from './address.ts';
import { elapsedOf } from './clock.ts';
import { NO_PATH, notify, reportFailure } from './messages.ts';
import { activePlay, restart } from './moves.ts';
import { markHelped } from './progress.ts';
import { OWN_BEST, store, updatePlay } from './state.ts';
import { mazeLane, work } from './work.ts';

/** Shows the next few cells of a shortest way to the goal. */
export async function showHint(): Promise<void> {
  const run = activePlay()?.run;
  if (!run) return;
  const { maze, cell } = run;
  try {
    const ahead = await work(mazeLane, { label: 'Finding the way' }, (jobs) =>
      jobs.hint(wrap(maze), cell),
    );
    if (activePlay()?.run !== run || run.cell !== cell) return;
    if (ahead.length === 0) return notify(NO_PATH);
    const cells = [cell, ...ahead];
    markHelped();
    updatePlay({ hint: { cells, board: pathBoard(maze, cells) } });
  } catch (error) {
    reportFailure(error);
  }
}

/** Sets a ghost on the maze. Where it cannot be read, says so and plays on without it. */
export function meetGhost(text: string): void {
  const { play, save } = store.getState();
  if (!play) return;
  const packed = text === OWN_BEST ? save.results.get(play.key)?.ghost : text;
  if (!packed) return;
  try {
    const ghost = new Ghost(play.run.maze, readGhost(packed, play.run.maze));
    updatePlay({ rival: { ghost, text, cell: ghost.cellAt(elapsedOf(play) || -1) } });
  } catch (error) {
    reportFailure(error, 'The maze is here, but not its ghost');
  }
}

/** Starts again, against the player's best run on this maze. */
export function raceBest(): void {
  restart();
  meetGhost(OWN_BEST);
  writeAddress();
}

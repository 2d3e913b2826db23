import { pathBoard } from '../../core/trace/path-board.ts';
import { encodeMaze } from '../../formats/maze/codec.ts';
import { say } from '../../messages/phrase.ts';
import type { App } from '../app.ts';
import { show } from '../help.ts';
import { watchSolvers } from '../learn/lesson.ts';
import { newPlayback, resume } from '../learn/playback.ts';
import { searchTrack } from '../learn/tracks.ts';
import { whenOpen } from '../mazes/opening.ts';
import { notify, reportFailure } from '../messages.ts';
import { tabOf } from '../mode.ts';
import { enterTab } from '../tabs.ts';
import { work } from '../work.ts';
import { liveRun } from './moves.ts';

/** Shows the next few cells of a shortest way to the goal. */
export async function showHint(app: App): Promise<void> {
  const run = liveRun(app.getState());
  if (!run) return;
  const { maze, cell } = run;
  try {
    const ahead = await work(app, {
      label: say.busy.hinting(),
      runner: app.runners.maze,
      job: (jobs) => jobs.hint(encodeMaze(maze), cell),
    });
    if (liveRun(app.getState()) !== run || run.cell !== cell) return;
    if (ahead.length === 0) return notify(app, say.notices.noPath());
    const cells = [cell, ...ahead];
    show(app, { mode: { kind: 'play', hint: { cells, board: pathBoard(maze, cells) } } });
  } catch (error) {
    reportFailure(app, error);
  }
}

/** The Solve button: depth-first search from where the player stands, or the lesson's solvers. */
export async function solve(app: App): Promise<void> {
  if (app.getState().mode.kind === 'opening' && !(await whenOpen(app))) return;
  const { mode, attempt } = app.getState();
  if (!attempt) return;
  if (tabOf(mode) === 'learn') return watchSolvers(app);
  const { maze, won, cell } = attempt.run;
  try {
    const track = await work(app, {
      label: say.busy.solving(),
      runner: app.runners.maze,
      job: (jobs) => searchTrack(jobs, maze, 'dfs', won ? maze.start : cell),
    });
    if (app.getState().current?.maze !== maze) return;
    show(app, { mode: { kind: 'solve', playback: newPlayback([track]) } }, () => resume(app));
  } catch (error) {
    reportFailure(app, error);
  }
}

export function leaveSolve(app: App): void {
  if (app.getState().mode.kind === 'solve') enterTab(app, 'play');
}

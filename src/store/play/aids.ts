import { isOnBoard } from '../../core/rules/table.ts';
import { encodeMaze } from '../../formats/maze/codec.ts';
import type { Run } from '../../game/run.ts';
import { say } from '../../messages/phrase.ts';
import type { App } from '../app.ts';
import { show } from '../help.ts';
import { watchSolvers } from '../learn/lesson.ts';
import { newPlayback, resume } from '../learn/playback.ts';
import { solveTrack } from '../learn/tracks.ts';
import { whenOpen } from '../mazes/opening.ts';
import { notify, reportFailure } from '../messages.ts';
import { modeIf, tabOf } from '../mode.ts';
import { enterTab } from '../tabs.ts';
import { guideAlong } from '../views/scenes.ts';
import { work } from '../work.ts';
import { liveRun } from './moves.ts';

/** Moves a second. */
const SPEED_TO_LEARN_FROM = 2;

/** Shows how a shortest way goes on or, where none does, how far to undo. */
export async function showHint(app: App): Promise<void> {
  const run = liveRun(app.getState());
  if (!run) return;
  const { maze, state } = run;
  try {
    const found = await work(app, {
      label: say.busy.hinting(),
      runner: app.runners.maze,
      job: (jobs) => jobs.hint(encodeMaze(maze), lineFor(run)),
    });
    if (liveRun(app.getState()) !== run || run.state !== state) return;
    if (!found) return notify(app, say.notices.noPath());
    show(app, {
      mode: {
        kind: 'play',
        map: modeIf('play', app.getState().mode)?.map,
        hint: { ...found, drawn: guideAlong(maze, found.line) },
      },
    });
  } catch (error) {
    reportFailure(app, error);
  }
}

/** The Solve button: depth-first search from where the player stands, or the lesson's solvers. */
export async function solve(app: App): Promise<void> {
  if (app.getState().mode.kind === 'opening' && !(await whenOpen(app))) return;
  const { mode, attempt } = app.getState();
  if (!attempt || mode.kind === 'picture') return;
  if (tabOf(mode) === 'learn') return watchSolvers(app);
  await watch(app, attempt.run, false);
}

/** Plays the fewest moves that win a puzzle, from where Solve began. */
export async function showShortestWay(app: App): Promise<void> {
  const { attempt } = app.getState();
  if (attempt) await watch(app, attempt.run, true);
}

async function watch(app: App, run: Run, shortest: boolean): Promise<void> {
  const { maze } = run;
  const line = run.won ? [run.rules.start] : lineFor(run);
  try {
    const track = await work(app, {
      label: say.busy.solving(),
      runner: app.runners.maze,
      job: (jobs) => solveTrack(jobs, maze, line, shortest),
    });
    if (app.getState().current?.maze !== maze) return;
    const playback = newPlayback(
      [track],
      (shortest && isOnBoard(maze)) || app.getState().current?.view === 'inside'
        ? SPEED_TO_LEARN_FROM
        : undefined,
    );
    show(app, { mode: { kind: 'solve', playback, shortest } }, () => resume(app));
  } catch (error) {
    reportFailure(app, error);
  }
}

/** Only in a puzzle can the way that the player came matter. */
function lineFor({ maze, line, state }: Run): readonly number[] {
  return maze.puzzle ? line : [state];
}

export function leaveSolve(app: App): void {
  if (app.getState().mode.kind === 'solve') enterTab(app, 'play');
}

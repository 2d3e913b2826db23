import { tintWhere } from '../../draw/tints.ts';
import { encodeMaze } from '../../formats/maze/codec.ts';
import { MOST_GHOST_MOVES, writeGhost } from '../../formats/save/ghost.ts';
import type { Result } from '../../formats/save/record.ts';
import { isTimely } from '../../game/daily.ts';
import { starsFor } from '../../game/journey/journey.ts';
import { say } from '../../messages/phrase.ts';
import { updateMode, type App } from '../app.ts';
import { Cancelled } from '../job-runner.ts';
import { openDialog, reportFailure } from '../messages.ts';
import { awardStars, countDaily, today } from '../profile.ts';
import { guideAlong } from '../views/scenes.ts';
import { work } from '../work.ts';
import { changeRecord, timeAfter } from './progress.ts';

/** Records the run that has just reached the goal, and shows its result. */
export function win(app: App): void {
  const { current, attempt, hasWon } = app.getState();
  if (!current || !attempt) return;
  const { maze, view, record, daily, journey, level, atLevel } = current;
  const { moves } = attempt.run;
  const at = Math.max(attempt.began ?? 0, timeAfter(app, record));
  const result: Result = {
    time: moves.at(-1)!.time,
    moves: moves.length,
    date: today(app),
    at,
    level: atLevel ? level : undefined,
    way: [maze.puzzle?.rules, view].filter(Boolean).join(' ') || undefined,
    helped: record.helped,
    ghost: moves.length <= MOST_GHOST_MOVES ? writeGhost(moves) : undefined,
  };
  const outcome = { result, otherBest: record.best?.time, firstOfVisit: !hasWon };
  app.setState({
    hasWon: true,
    mode: { kind: 'won', ...outcome },
    attempt: { run: attempt.run, banked: result.time, rival: attempt.rival, outcome },
  });
  changeRecord(app, { first: result, best: result.helped ? undefined : result, ended: at });
  if (daily && !result.helped && isTimely(daily, result.date)) countDaily(app, daily);
  if (journey) awardStars(app, journey, starsFor(journey, result));
  app.platform.storage.askToLast();
  void showResult(app);
}

/** Looks back on the won run, and opens the dialog with its result. */
export async function showResult(app: App, withMaze = false): Promise<void> {
  const { mode, attempt } = app.getState();
  if (mode.kind !== 'won' || !attempt) return;
  const { maze, moves } = attempt.run;
  try {
    if (!mode.review) {
      const review = await work(app, {
        label: say.busy.reviewing(),
        runner: app.runners.maze,
        job: (jobs) => jobs.review(encodeMaze(maze), moves),
      });
      if (app.getState().attempt?.run !== attempt.run) return;
      const lost = new Set(review.costliest?.cells);
      const tint = tintWhere((cell) => lost.has(cell));
      // A second thread that passes cells twice would only tangle the first.
      const drawn = maze.puzzle ? {} : { ...guideAlong(maze, review.shortest), tint };
      updateMode(app, 'won', { review: { ...review, drawn } });
    }
  } catch (error) {
    if (error instanceof Cancelled) return;
    reportFailure(app, error, say.failures.review());
  }
  if (app.getState().mode.kind === 'won') openDialog(app, { kind: 'win', withMaze });
}

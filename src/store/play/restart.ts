import { say } from '../../messages/phrase.ts';
import { updateAttempt, type App } from '../app.ts';
import { reportFailure } from '../messages.ts';
import { tabOf } from '../mode.ts';
import { cancelWork } from '../work.ts';
import { freshAttempt, rivalOf, withFog } from './attempt.ts';
import { changeRecord, timeAfter } from './progress.ts';
import { elapsedOf, OWN_BEST } from './state.ts';

/** Starts the maze again, against the same ghost if there is one. */
export function restart(app: App): void {
  const { current, attempt, mode } = app.getState();
  if (!current || !attempt || mode.kind === 'opening' || tabOf(mode) !== 'play') return;
  cancelWork(app);
  const begun = attempt.began !== undefined;
  const banked = elapsedOf(attempt, app.platform.clock.now());
  const abandoned = begun ? { ...attempt, banked, since: undefined } : attempt.abandoned;
  app.setState({
    attempt: { ...freshAttempt(current), abandoned },
    mode: { kind: 'play' },
    dialog: undefined,
  });
  if (begun) changeRecord(app, { ended: Math.max(attempt.began, timeAfter(app, current.record)) });
  if (attempt.rival) meetGhost(app, attempt.rival.text);
}

export function undoRestart(app: App): void {
  const { current, attempt } = app.getState();
  if (!current || !attempt?.abandoned) return;
  // To other tabs it is a new run, since they have heard that the old one ended.
  const began = timeAfter(app, current.record);
  const revived = withFog({ ...attempt.abandoned, began, unstored: true }, current.view);
  app.setState({ attempt: revived, mode: { kind: 'play' } });
}

/** Starts again, against the player's best run on this maze. */
export function raceBest(app: App): void {
  restart(app);
  meetGhost(app, OWN_BEST);
}

/** Sets a ghost on the maze. Where it cannot be read, says so and plays on without it. */
export function meetGhost(app: App, text: string): void {
  const { current, attempt } = app.getState();
  if (!current || !attempt) return;
  try {
    const { maze, record } = current;
    // A maze that was solved before is there to be raced again.
    const racing = attempt.outcome ? freshAttempt(current) : attempt;
    const rival = rivalOf(maze, record, text, racing.banked);
    if (rival) updateAttempt(app, { ...racing, outcome: undefined, rival });
  } catch (error) {
    reportFailure(app, error, say.failures.ghost());
  }
}

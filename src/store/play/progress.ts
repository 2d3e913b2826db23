import { partsOf, recipePart, writeLink } from '../../formats/link.ts';
import { mergeRecords, type MazeRecord } from '../../formats/save/record.ts';
import { storeMoves } from '../../formats/save/stored-run.ts';
import { say } from '../../messages/phrase.ts';
import { linkTo } from '../address/address.ts';
import { updateAttempt, updateCurrent, type App } from '../app.ts';
import { reportFailure } from '../messages.ts';
import type { Current } from '../state.ts';
import { storeRecord } from '../storage/records.ts';
import { elapsedOf } from './state.ts';

const STORE_AFTER_MS = 300;

/** The entry that leads the bare address back to the last run that was left unfinished. */
export const UNFINISHED_LINK = 'unfinished';

/** Stores the run soon after each move, and at once when its clock stops. */
export function keepProgress(app: App): void {
  let waiting = false;
  app.subscribe(() => {
    const { attempt } = app.getState();
    if (!attempt?.unstored) return;
    if (attempt.since === undefined) return storeRun(app);
    if (waiting) return;
    waiting = true;
    app.platform.clock.after(STORE_AFTER_MS, () => {
      waiting = false;
      if (app.getState().attempt?.unstored) storeRun(app);
    });
  });
}

/** Puts the run in progress, if there is one, into its maze's record. */
export function storeRun(app: App): void {
  const { current, attempt } = app.getState();
  if (attempt?.unstored) updateAttempt(app, { unstored: false });
  if (!current || attempt?.began === undefined) return;
  const { clock } = app.platform;
  const former = current.record.run;
  try {
    const run = {
      link: linkTo(current, { ghost: attempt.rival?.text }),
      began: attempt.began,
      changed: Math.max(clock.date(), (former?.changed ?? 0) + 1),
      elapsed: Math.round(elapsedOf(attempt, clock.now())),
      ...storeMoves(attempt.run.moves),
      facing: attempt.facing,
    };
    changeRecord(app, { run });
  } catch (error) {
    reportFailure(app, error, say.failures.run());
  }
}

/** Adds to the record of the maze on the stage. */
export function changeRecord(app: App, change: MazeRecord): void {
  const current = app.getState().current!;
  const record = mergeRecords(current.record, change);
  updateCurrent(app, { record });
  void storeRecord(app, current.key, record);
  if (change.run?.link) app.texts.write(UNFINISHED_LINK, change.run.link);
  else if (!record.run) forgetLink(app, current);
}

/** A time of day that is later than all that a record knows of, even if the clock was put back. */
export function timeAfter(app: App, { run, ended = 0 }: MazeRecord): number {
  return Math.max(app.platform.clock.date(), ended + 1, (run?.began ?? 0) + 1);
}

function forgetLink(app: App, current: Current): void {
  const mazeIn = (link = ''): string => {
    const parts = partsOf(link);
    return writeLink(undefined, {
      ...(recipePart(parts) as typeof parts),
      maze: parts.maze,
      kept: parts.kept,
      view: parts.view,
      journey: parts.journey,
    });
  };
  if (mazeIn(app.texts.read(UNFINISHED_LINK, String)) === mazeIn(linkTo(current))) {
    app.texts.write(UNFINISHED_LINK, null);
  }
}

import { mergeRecords, type MazeRecord } from '../../formats/save/record.ts';
import { updateCurrent, type App } from '../app.ts';
import { loadRecord } from '../storage/records.ts';
import { attemptOf } from './attempt.ts';
import { playModeOf } from './state.ts';

/** Takes up whatever is stored about the maze on the stage. */
export async function refreshRecord(app: App): Promise<void> {
  const key = app.getState().current?.key;
  if (key !== undefined) takeUp(app, key, await loadRecord(app, key));
}

/** Takes up what was made of a maze elsewhere, which this tab would otherwise write over. */
export function takeUp(app: App, key: string, theirs: MazeRecord): void {
  const { current, attempt, mode, dialog } = app.getState();
  if (current?.key !== key || !attempt) return;
  const before = current.record;
  const record = mergeRecords(before, theirs);
  const sameRun = record.run?.changed === before.run?.changed && record.ended === before.ended;
  const newlySolved = !before.first && record.first && attempt.began === undefined;
  // Moves that are about to be stored win over theirs, unless they have ended the run.
  const ahead = attempt.unstored && attempt.began! > (record.ended ?? 0);
  if ((sameRun && !newlySolved) || ahead) return updateCurrent(app, { record });

  const next = attemptOf({ ...current, record });
  const playing = mode.kind === 'play' || mode.kind === 'won';
  app.setState({
    current: { ...current, record },
    attempt: next.outcome ? next : { ...next, rival: attempt.rival },
    mode: playing ? playModeOf(next) : mode,
    dialog: dialog?.kind === 'win' || dialog?.kind === 'help' ? undefined : dialog,
  });
}

import { partsOf } from '../../formats/link.ts';
import { unpackMaze } from '../../formats/maze/packed.ts';
import { readFirstRun } from '../../formats/save/first-release.ts';
import { mazeKey, shortKey } from '../../formats/save/key.ts';
import { readSave } from '../../formats/save/save.ts';
import type { App } from '../app.ts';
import { UNFINISHED_LINK } from '../play/progress.ts';
import { keepProfile } from '../profile.ts';
import { mergeIntoDatabase, storeRecord, type KeyedRecord } from './records.ts';

const RUN = 'run.';

/** Moves the save and the runs of the first release into records. Each stays until it is safe. */
export async function migrate(app: App): Promise<void> {
  const { texts } = app;
  const save = texts.read('save', readSave);
  const runNames = texts.names().filter((name) => name.startsWith(RUN));
  const runs = runNames.flatMap((name): KeyedRecord[] => {
    const key = name.slice(RUN.length);
    const record = texts.read(name, (text) => readFirstRun(text, linkOf(app, key)));
    return record ? [[shortKey(key), record]] : [];
  });
  const batches = [save?.records ?? [], runs];
  try {
    for (const batch of batches) await mergeIntoDatabase(app, batch);
  } catch {
    await Promise.all(batches.flat().map(([key, record]) => storeRecord(app, key, record)));
  }
  // The runs go first, since they may be what fills the store.
  if (!texts.hasUnwritten) for (const name of runNames) texts.write(name, null);
  if (save) keepProfile(app, save);
  if (!texts.hasUnwritten) texts.write('save', null);
}

/** A recipe's key was its link. Of other mazes, only the last that was played left one. */
function linkOf(app: App, key: string): string | undefined {
  if (key.startsWith('?')) return key;
  const last = app.texts.read(UNFINISHED_LINK, String);
  const { maze } = partsOf(last ?? '');
  return maze && mazeKey(unpackMaze(maze)) === key ? last : undefined;
}

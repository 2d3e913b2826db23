import { decodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import { mergeRecords, type MazeRecord } from '../../formats/save/record.ts';
import type { Save, SavedMaze } from '../../formats/save/save.ts';
import { say } from '../../messages/phrase.ts';
import type { App } from '../app.ts';
import { Cancelled } from '../job-runner.ts';
import { dismissError, notify, reportFailure, showError } from '../messages.ts';
import { refreshRecord } from '../play/other-tabs.ts';
import { storeRun } from '../play/progress.ts';
import { keepProfile } from '../profile.ts';
import { work } from '../work.ts';
import { announce } from './news.ts';
import { changeOwn, entryFor, listUnlisted, ownData, ownEntries } from './own-mazes.ts';
import { allRecords, mergeIntoDatabase, withRoom } from './records.ts';
import { countRecords } from './totals.ts';

const RECORDS_A_WRITE = 5000;

/** Downloads the settings, every record and run, and every maze of the player's own. */
export async function exportSave(app: App): Promise<void> {
  storeRun(app);
  try {
    const file = await work(app, {
      label: say.busy.exporting(),
      runner: app.runners.make,
      job: async (jobs) => {
        const records = [...(await allRecords(app))];
        return jobs.writeSave({ ...app.getState().profile, records, mazes: await savedMazes(app) });
      },
    });
    app.platform.device.download(file);
  } catch (error) {
    reportFailure(app, error, say.failures.export());
  }
}

async function savedMazes(app: App): Promise<SavedMaze<unknown>[]> {
  // Without a database there are none, and the rest is all the more worth exporting.
  const entries = await listUnlisted(app).then(
    () => ownEntries(app),
    () => [],
  );
  return Promise.all(
    entries.map(async ({ id, name, used, drawn }) => ({
      id,
      name,
      used,
      drawn,
      maze: await ownData(app, id),
    })),
  );
}

/** Merges a save into what is here, and says truly whether all of it is stored. */
export async function importSave(app: App, file: Blob): Promise<void> {
  dismissError(app);
  try {
    const stored = await work(app, {
      label: say.busy.importing(),
      runner: app.runners.make,
      job: async (jobs) => storeSave(app, await jobs.readSave(file)),
    });
    if (stored) notify(app, say.notices.imported());
    else showError(app, say.failures.importNotStored());
  } catch (error) {
    reportFailure(app, error, say.failures.import());
  }
  announce(app, { of: 'everything' });
  await Promise.all([refreshRecord(app), countRecords(app)]);
}

async function storeSave(app: App, save: Save<MazeData>): Promise<boolean> {
  const { busy } = app.getState();
  const advance = (progress: number): void => {
    if (!busy || app.getState().busy?.cancel !== busy.cancel) throw new Cancelled();
    app.setState({ busy: { ...busy, progress } });
  };
  const byKey = new Map<string, MazeRecord>();
  for (const [key, record] of save.records)
    byKey.set(key, mergeRecords(byKey.get(key) ?? {}, record));
  const records = [...byKey];
  try {
    await storeMazes(app, save.mazes);
    for (let done = 0; done < records.length; done += RECORDS_A_WRITE) {
      advance(done / records.length);
      await withRoom(app, () =>
        mergeIntoDatabase(app, records.slice(done, done + RECORDS_A_WRITE)),
      );
    }
  } catch {
    return false;
  }
  app.platform.storage.askToLast();
  return keepProfile(app, save);
}

/** A maze that is here already is passed over. One that has changed since is kept in both forms. */
async function storeMazes(app: App, mazes: readonly SavedMaze<MazeData>[]): Promise<void> {
  const here = mazes.length > 0 ? await ownEntries(app) : [];
  for (const { id, name, used, drawn, maze: data } of mazes) {
    const entry = { ...(await entryFor(app, decodeMaze(data), name)), used, drawn };
    const twins = here.filter(({ digest }) => digest === entry.digest);
    if (twins.some((twin) => twin.id === id || twin.name === entry.name)) continue;
    await changeOwn(app, id, (taken) => ({ entry: taken ? entry : { ...entry, id }, data }));
  }
}

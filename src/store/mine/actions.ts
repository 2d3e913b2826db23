import { partsOf } from '../../formats/link.ts';
import type { MazeData } from '../../formats/maze/codec.ts';
import { mergeRecords, type MazeRecord } from '../../formats/save/record.ts';
import { say } from '../../messages/phrase.ts';
import { goTo, openLink } from '../address/links.ts';
import type { App } from '../app.ts';
import { downloadMazeFile } from '../make/exporting.ts';
import { showError } from '../messages.ts';
import { tabOf } from '../mode.ts';
import { storePicture } from '../picture/keeping.ts';
import { deletePicture, openKeptPicture } from '../picture/opening.ts';
import { takeUp } from '../play/other-tabs.ts';
import { timeAfter } from '../play/progress.ts';
import { changeOwn, freshId, ownData, tidyName } from '../storage/own-mazes.ts';
import { loadRecord, storeRecord } from '../storage/records.ts';
import { listMine } from './list.ts';
import type { MineItem } from './state.ts';

/** Opens a run on Play, and any other maze on the tab that is showing. */
export function openItem(app: App, { link, record, picture }: MineItem): Promise<void> {
  if (picture) return openKeptPicture(app, picture.id);
  const tab = record.run ? 'play' : tabOf(app.getState().mode);
  return goTo(app, { ...partsOf(link), tab });
}

export function renameItem(app: App, { id }: MineItem, typed: string): Promise<void> {
  const name = tidyName(typed);
  return changing(app, async () => {
    if (name) await changeOwn(app, id, (entry) => entry && { entry: { ...entry, name } });
    await app.getState().current?.keeper?.check();
  });
}

export function duplicateItem(app: App, { id }: MineItem): Promise<void> {
  return changing(app, async () => {
    const data = await ownData(app, id);
    await changeOwn(app, id, (entry) => {
      if (!entry) return undefined;
      // The stored name: a rename may be newer than the list.
      const name = tidyName(app.getState().words!.mazes.copy(entry.name));
      // Just under the original, which also stays the one that a link to the same maze leads to.
      return { entry: { ...entry, id: freshId(app), name, used: entry.used - 1 }, data };
    });
  });
}

export async function exportItem(app: App, { id, own }: MineItem): Promise<void> {
  if (own) await downloadMazeFile(app, (await ownData(app, id)) as MazeData, own.name);
}

/** Deletes an own maze or a picture, or gives up the run on another maze. */
export function deleteItem(app: App, item: MineItem): Promise<void> {
  return changing(app, async () => {
    const { own, key, picture } = item;
    if (picture) {
      await deletePicture(app, picture.id);
      return replaceItem(app, { ...item, deleted: {} });
    }
    const data = own && (await ownData(app, own.id));
    // Its address would bring the maze back.
    if (own && app.getState().current?.own?.id === own.id) {
      await openLink(app, { tab: tabOf(app.getState().mode) }, 'same');
    }
    if (own) await changeOwn(app, own.id, () => 'delete');
    const record = await loadRecord(app, key);
    const ended = timeAfter(app, record);
    replaceItem(app, { ...item, record: { ...record, ended }, deleted: { data } });
    const shared = app.getState().mine?.items.some((other) => other.key === key && !other.deleted);
    if (record.run && !shared) await amend(app, key, { ended });
  });
}

export function restoreItem(app: App, item: MineItem): Promise<void> {
  return changing(app, async () => {
    const { own, key, record, deleted, picture } = item;
    if (picture) await storePicture(app, picture.id, picture);
    if (own) await changeOwn(app, own.id, () => ({ entry: own, data: deleted?.data }));
    const now = await loadRecord(app, key);
    // The run must begin after its deletion, which open tabs remember even if the record is gone.
    const began = timeAfter(app, mergeRecords(now, record));
    if (record.run && !now.run) await amend(app, key, { run: { ...record.run, began } });
    replaceItem(app, { ...item, deleted: undefined });
  });
}

function amend(app: App, key: string, change: MazeRecord): Promise<void> {
  takeUp(app, key, change);
  return storeRecord(app, key, change);
}

function replaceItem(app: App, item: MineItem): void {
  app.setState(({ mine }) => ({
    mine: mine && { ...mine, items: mine.items.map((each) => (each.id === item.id ? item : each)) },
  }));
}

async function changing(app: App, change: () => Promise<void>): Promise<void> {
  try {
    await change();
  } catch {
    showError(app, say.failures.notStored());
  }
  await listMine(app);
}

import { InputError } from '../../core/errors.ts';
import { resultOrRefusal } from '../../formats/refusals.ts';
import {
  mergeRecords,
  readRecord,
  writeRecord,
  type MazeRecord,
} from '../../formats/save/record.ts';
import type { Write } from '../../platform/platform.ts';
import type { App } from '../app.ts';
import { announce } from './news.ts';
import { wasSeen } from './seen.ts';

// Records live in the database, which is large but cannot be written as the page closes. So each
// change first goes into a journal in the small store, and leaves it once the database has it.

const RECORD = 'record.';
/** An index of the records with a run, and when that last changed. */
const UNFINISHED = 'unfinished.';

export type KeyedRecord = readonly [key: string, record: MazeRecord];

/** All that is known about a maze. */
export async function loadRecord(app: App, key: string): Promise<MazeRecord> {
  // The journal first: a change that leaves it meanwhile is in the database by then.
  const noted = journalled(app, key);
  const stored = await app.platform.storage.database.get(RECORD + key).catch(() => undefined);
  const helped = wasSeen(app, key);
  return [noted, parse(app, stored) ?? {}, { helped }].reduce(mergeRecords);
}

/** Adds to what is known about a maze. It is safe once this is called, unless storage fails. */
export async function storeRecord(app: App, key: string, change: MazeRecord): Promise<void> {
  app.texts.write(RECORD + key, writeRecord(mergeRecords(journalled(app, key), change)));
  announce(app, { of: 'record', key, record: change });
  await moveToDatabase(app, key);
}

/** Moves what closed tabs have left in the journal to the database. */
export async function emptyJournal(app: App): Promise<void> {
  for (const [key] of journal(app)) await moveToDatabase(app, key);
}

/** @throws where the database is full or blocked. */
export function mergeIntoDatabase(app: App, changes: readonly KeyedRecord[]): Promise<void> {
  return rewrite(
    app,
    changes.map(([key]) => key),
    (stored, at) => mergeRecords(stored, changes[at][1]),
  );
}

export async function allRecords(app: App): Promise<Map<string, MazeRecord>> {
  const noted = journal(app);
  const stored = await app.platform.storage.database.entries(RECORD).catch(() => []);
  const records = new Map(
    stored.map(([name, text]) => [name.slice(RECORD.length), parse(app, text) ?? {}]),
  );
  for (const [key, record] of noted) records.set(key, mergeRecords(records.get(key) ?? {}, record));
  return records;
}

/** The keys of the records that may have a run. */
export async function unfinishedKeys(app: App): Promise<string[]> {
  const noted = journal(app).map(([key]) => key);
  return [...new Set([...noted, ...(await runIndex(app)).map(([key]) => key)])];
}

/** Where the disk is full, gives up the older half of the unfinished runs, and writes again. */
export async function withRoom<Result>(app: App, write: () => Promise<Result>): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    if (!(error instanceof Error && error.name === 'QuotaExceededError')) throw error;
    const index = (await runIndex(app)).sort(([, one], [, other]) => other - one);
    const old = index.slice(Math.ceil(index.length / 2)).map(([key]) => key);
    await rewrite(app, old, (record) => ({ ...record, run: undefined })).catch(() => {});
    return write();
  }
}

async function moveToDatabase(app: App, key: string): Promise<void> {
  const textNow = (): string | undefined => app.texts.read(RECORD + key, String);
  const text = textNow();
  try {
    const change: KeyedRecord = [key, journalled(app, key)];
    await withRoom(app, () => mergeIntoDatabase(app, [change]));
    if (textNow() === text) app.texts.write(RECORD + key, null);
  } catch {
    // It stays in the journal, which is read as part of the record.
  }
  const cannotSave = app.texts.hasUnwritten;
  if (cannotSave !== app.getState().cannotSave) app.setState({ cannotSave });
}

function rewrite(
  app: App,
  keys: readonly string[],
  change: (stored: MazeRecord, index: number) => MazeRecord,
): Promise<void> {
  const names = keys.map((key) => RECORD + key);
  return app.platform.storage.database.update(names, (texts) =>
    keys.flatMap((key, at) => {
      const stored = parse(app, texts[at]);
      const record = change(stored ?? {}, at);
      const { run, first, helped } = record;
      const text = run || first || helped ? writeRecord(record) : undefined;
      const writes: Write[] = text === texts[at] ? [] : [[names[at], text]];
      if (texts[at] !== undefined && !stored)
        writes.push([app.texts.asideName(names[at]), texts[at]]);
      if (run || stored?.run) writes.push([UNFINISHED + key, run?.changed]);
      return writes;
    }),
  );
}

async function runIndex(app: App): Promise<[key: string, changed: number][]> {
  const entries = await app.platform.storage.database.entries(UNFINISHED).catch(() => []);
  return entries.map(([name, changed]) => [name.slice(UNFINISHED.length), changed as number]);
}

function parse(app: App, text: unknown): MazeRecord | undefined {
  const record = typeof text === 'string' ? resultOrRefusal(() => readRecord(text)) : undefined;
  if (!(record instanceof InputError)) return record;
  app.texts.onUnreadable?.(record);
  return undefined;
}

function journal(app: App): KeyedRecord[] {
  const names = app.texts.names().filter((name) => name.startsWith(RECORD));
  return names.map((name) => name.slice(RECORD.length)).map((key) => [key, journalled(app, key)]);
}

function journalled(app: App, key: string): MazeRecord {
  return app.texts.read(RECORD + key, readRecord) ?? {};
}

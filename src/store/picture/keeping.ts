// Pictures stay in the database with their corrections, so that a reload loses none.
import type { App } from '../app.ts';
import type { Picture } from './state.ts';

const PICTURE = 'picture.';
/** Photos are large, and one without corrections holds none of the user's work. */
const MOST_UNCORRECTED = 3;

export type KeptPicture = Pick<Picture, 'file' | 'id' | 'changes' | 'helped'>;

/** Where that fails, as in a private window, the picture lasts as long as the page. */
export function keepPicture(app: App, { file, id, changes, helped }: KeptPicture): void {
  const kept: KeptPicture = { file, id, changes, helped };
  app.platform.storage.database.update([], () => [[PICTURE + id, kept]]).catch(() => {});
}

/** Ids are times, so the names sort from the oldest. */
export async function dropOldPictures(app: App): Promise<void> {
  const { database } = app.platform.storage;
  const kept = await database.entries(PICTURE).catch(() => []);
  const bare = kept.filter(([, picture]) => (picture as KeptPicture).changes.length === 0);
  const old = bare
    .map(([name]) => name)
    .sort()
    .slice(0, -MOST_UNCORRECTED);
  await database.update([], () => old.map((name) => [name, undefined])).catch(() => {});
}

export async function keptPicture(app: App, id: string): Promise<KeptPicture | undefined> {
  const kept = await app.platform.storage.database.get(PICTURE + id).catch(() => undefined);
  return kept as KeptPicture | undefined;
}

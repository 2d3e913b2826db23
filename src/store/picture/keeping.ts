// Pictures stay in the database with their corrections, so that a reload loses none.
import type { App } from '../app.ts';
import { announce } from '../storage/news.ts';
import type { Picture } from './state.ts';

const PICTURE = 'picture.';
/** Photos are large, and one without corrections holds none of the user's work. */
const MOST_UNCORRECTED = 3;

export type KeptPicture = Pick<Picture, 'file' | 'id' | 'changes' | 'helped'>;

/** Where that fails, as in a private window, the picture lasts as long as the page. */
export function keepPicture(app: App, { file, id, changes, helped }: KeptPicture): void {
  storePicture(app, id, { file, id, changes, helped }).catch(() => {});
}

/** Without a picture, it deletes the one that is kept. */
export async function storePicture(app: App, id: number, picture?: KeptPicture): Promise<void> {
  await app.platform.storage.database.update([], () => [[PICTURE + id, picture]]);
  announce(app, { of: 'mine' });
}

/** The latest first, as ids are times. */
export async function keptPictures(app: App): Promise<KeptPicture[]> {
  const kept = await app.platform.storage.database.entries(PICTURE).catch(() => []);
  return kept.map(([, picture]) => picture as KeptPicture).sort((one, other) => other.id - one.id);
}

export async function dropOldPictures(app: App): Promise<void> {
  const bare = (await keptPictures(app)).filter(({ changes }) => changes.length === 0);
  for (const { id } of bare.slice(MOST_UNCORRECTED)) await storePicture(app, id).catch(() => {});
}

export async function keptPicture(app: App, id: string): Promise<KeptPicture | undefined> {
  const kept = await app.platform.storage.database.get(PICTURE + id).catch(() => undefined);
  return kept as KeptPicture | undefined;
}

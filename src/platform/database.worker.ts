import { expose } from 'comlink';
import { browserDatabase } from './database.ts';

const database = browserDatabase();

/** Makes some writes, unless a text that they were worked out from has changed. True if it did. */
async function writeIf(
  read: Record<string, unknown>,
  writes: Record<string, unknown>,
): Promise<boolean> {
  const names = Object.keys(read);
  let unchanged = false;
  await database.update(names, (values) => {
    unchanged = names.every((name, at) => values[at] === read[name]);
    return unchanged ? Object.entries(writes) : [];
  });
  return unchanged;
}

export type Writer = { writeIf: typeof writeIf };

expose({ writeIf });

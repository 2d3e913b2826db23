import * as v from 'valibot';
import { say } from '../../messages/phrase.ts';
import { count, readVersioned } from '../encoding/versioned.ts';
import { shortKey } from './key.ts';
import { profileSchema } from './profile.ts';
import { resultSchema, type MazeRecord } from './record.ts';
import { storedMoves } from './stored-run.ts';

/** Version 1 of the save, as version 2. It knew one result of each maze, under its whole link. */
export const firstSave = v.pipe(
  v.object({ ...profileSchema.entries, results: v.array(v.tuple([v.string(), resultSchema])) }),
  v.transform(({ results, ...profile }) => ({
    ...profile,
    records: results.map(([key, best]) => [shortKey(key), { first: best, best }] as const),
    mazes: [],
  })),
);

const RUN = {
  format: 'clew-run',
  name: say.documents.run(),
  versions: [v.object({ elapsed: count, helped: v.boolean(), moves: v.string() })],
};

/**
 * The record of a run that the first release stored by itself. It is older than any other run.
 * @throws InputError where the text is unreadable.
 */
export function readFirstRun(text: string, link?: string): MazeRecord {
  const { elapsed, helped, moves } = readVersioned(RUN, text);
  const { length } = storedMoves({ moves, undos: [] });
  const run = { link, began: 1, changed: 1, elapsed, moves, count: length, undos: [] };
  return { helped: helped || undefined, run: length > 0 ? run : undefined };
}

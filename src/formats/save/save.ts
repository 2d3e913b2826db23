import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { grouped } from '../../messages/numbers.ts';
import { say } from '../../messages/phrase.ts';
import { count, readVersioned, writeVersioned, type Versioned } from '../encoding/versioned.ts';
import { mazeContent, type MazeContent } from '../maze/file.ts';
import { firstSave } from './first-release.ts';
import { profileSchema, type Profile } from './profile.ts';
import { recordSchema, type MazeRecord } from './record.ts';

/** In characters, and in the bytes of a file. */
export const LONGEST_SAVE = 250_000_000;

export interface SavedMaze<Content = MazeContent> {
  /** What the links of its runs call it. */
  readonly id: string;
  readonly name: string;
  /** When it was last opened or changed, in milliseconds since 1970. */
  readonly used: number;
  readonly drawn?: boolean;
  readonly maze: Content;
}

/** All that a player keeps, as one file. */
export interface Save<Content = MazeContent> extends Profile {
  readonly records: readonly (readonly [key: string, record: MazeRecord])[];
  readonly mazes: readonly SavedMaze<Content>[];
}

const secondSave = v.object({
  ...profileSchema.entries,
  records: v.array(v.tuple([v.string(), recordSchema])),
  mazes: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      used: count,
      drawn: v.optional(v.boolean()),
      maze: mazeContent,
    }),
  ),
});

const SAVE: Versioned<Save> = {
  format: 'clew-save',
  name: say.documents.save(),
  versions: [firstSave, secondSave],
  longest: LONGEST_SAVE,
};

/** @throws InputError where it would be too long to read again. */
export function writeSave(save: Save): string {
  const text = writeVersioned(SAVE, save);
  if (text.length <= LONGEST_SAVE) return text;
  throw new InputError(say.stored.largeExport(grouped(LONGEST_SAVE)));
}

/** @throws InputError where the text is unreadable or from a newer version. */
export function readSave(text: string): Save {
  return readVersioned(SAVE, text);
}

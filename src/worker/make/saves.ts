import { InputError } from '../../core/errors.ts';
import { encodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import { fromContent, toContent } from '../../formats/maze/file.ts';
import { readStoredMaze } from '../../formats/maze/stored.ts';
import { LONGEST_SAVE, readSave, writeSave, type Save } from '../../formats/save/save.ts';
import { grouped } from '../../messages/numbers.ts';
import { say } from '../../messages/phrase.ts';

export async function readSaveFile(file: Blob): Promise<Save<MazeData>> {
  if (file.size > LONGEST_SAVE) {
    throw new InputError(say.stored.largeImport(grouped(LONGEST_SAVE)));
  }
  const save = readSave(await file.text());
  const mazes = save.mazes.map((each) => ({ ...each, maze: encodeMaze(fromContent(each.maze)) }));
  return { ...save, mazes };
}

/** Takes each maze as the database holds it. */
export function writeSaveFile(save: Save<unknown>): File {
  const mazes = save.mazes.map((each) => ({ ...each, maze: toContent(readStoredMaze(each.maze)) }));
  return new File([writeSave({ ...save, mazes })], 'clew-save.json', { type: 'application/json' });
}

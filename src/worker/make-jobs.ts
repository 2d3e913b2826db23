import type { Corrections } from '../formats/read/picture/reading.ts';
import type { PlaybackOrder } from './make/filming.ts';
import type { WorksheetOrder } from './make/worksheets.ts';
import { onDemand } from './on-demand.ts';
import type { PictureFile } from './picture/decoded.ts';
import type { SentReading } from './picture/reading.ts';
import { reportProgress } from './progress.ts';

async function readPicture(source: PictureFile, corrections?: Corrections): Promise<SentReading> {
  return (await import('./picture/reading.ts')).readPicture(source, corrections, reportProgress);
}

/** The work of Make and of files. */
export const makeJobs = {
  inspect: onDemand(async () => (await import('./make/editing.ts')).inspectData),
  edit: onDemand(async () => (await import('./make/editing.ts')).editData),
  read: onDemand(async () => (await import('./make/reading.ts')).read),
  /** Nothing for a file that is to be `read`. */
  openPicture: async (source: PictureFile) =>
    (await (await import('./picture/sorting.ts')).needsLooking(source.file))
      ? readPicture(source)
      : undefined,
  readPicture,
  putUnder: onDemand(async () => (await import('./picture/rules.ts')).putUnder),
  writePicture: onDemand(async () => (await import('./picture/writing.ts')).writePicture),
  write: onDemand(async () => (await import('./make/writing.ts')).write),
  writePlayback: async (order: PlaybackOrder, name: string) =>
    (await import('./make/filming.ts')).writePlayback(order, name, reportProgress),
  readSave: onDemand(async () => (await import('./make/saves.ts')).readSaveFile),
  writeSave: onDemand(async () => (await import('./make/saves.ts')).writeSaveFile),
  previewWorksheet: onDemand(async () => (await import('./make/worksheets.ts')).preview),
  printWorksheet: async (order: WorksheetOrder, name: string) =>
    (await import('./make/worksheets.ts')).print(order, name, reportProgress),
};

export type MakeJobs = typeof makeJobs;

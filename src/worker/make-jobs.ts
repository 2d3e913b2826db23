import type { Corrections } from '../formats/read/picture/reading.ts';
import type { PlaybackOrder } from './make/filming.ts';
import type { WorksheetOrder } from './make/worksheets.ts';
import { onDemand } from './on-demand.ts';
import type { PictureFile } from './picture/decoded.ts';
import { reportProgress } from './progress.ts';

/** The work of Make and of files. */
export const makeJobs = {
  inspect: onDemand(async () => (await import('./make/editing.ts')).inspectData),
  edit: onDemand(async () => (await import('./make/editing.ts')).editData),
  read: onDemand(async () => (await import('./make/reading.ts')).read),
  pictureIn: onDemand(async () => (await import('./picture/sorting.ts')).pictureIn),
  readPicture: async (source: PictureFile, corrections?: Corrections) =>
    (await import('./picture/reading.ts')).readPicture(source, corrections, reportProgress),
  putUnder: onDemand(async () => (await import('./picture/rules.ts')).putUnder),
  writePicture: onDemand(async () => (await import('./picture/writing.ts')).writePicture),
  checkDrawing: onDemand(async () => (await import('./picture/drawings.ts')).checkDrawing),
  findFigure: onDemand(async () => (await import('../formats/outline/figure.ts')).figureOf),
  trySigns: onDemand(async () => (await import('./make/reading.ts')).trySigns),
  write: onDemand(async () => (await import('./make/writing.ts')).write),
  previewExport: onDemand(async () => (await import('./make/writing.ts')).preview),
  writePlayback: async (order: PlaybackOrder, name: string) =>
    (await import('./make/filming.ts')).writePlayback(order, name, reportProgress),
  readSave: onDemand(async () => (await import('./make/saves.ts')).readSaveFile),
  writeSave: onDemand(async () => (await import('./make/saves.ts')).writeSaveFile),
  previewWorksheet: onDemand(async () => (await import('./make/worksheets.ts')).preview),
  printWorksheet: async (order: WorksheetOrder, name: string) =>
    (await import('./make/worksheets.ts')).print(order, name, reportProgress),
};

export type MakeJobs = typeof makeJobs;

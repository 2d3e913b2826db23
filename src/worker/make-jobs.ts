import { onDemand } from './on-demand.ts';

/** The work of Make and of files. */
export const makeJobs = {
  inspect: onDemand(async () => (await import('./make/editing.ts')).inspectData),
  edit: onDemand(async () => (await import('./make/editing.ts')).editData),
  read: onDemand(async () => (await import('./make/reading.ts')).read),
  pictureIn: onDemand(async () => (await import('./picture/sorting.ts')).pictureIn),
  readPicture: onDemand(async () => (await import('./picture/reading.ts')).readPicture),
  putUnder: onDemand(async () => (await import('./picture/rules.ts')).putUnder),
  writePicture: onDemand(async () => (await import('./picture/writing.ts')).writePicture),
  checkDrawing: onDemand(async () => (await import('./picture/drawings.ts')).checkDrawing),
  findFigure: onDemand(async () => (await import('../formats/outline/figure.ts')).figureOf),
  trySigns: onDemand(async () => (await import('./make/reading.ts')).trySigns),
  write: onDemand(async () => (await import('./make/writing.ts')).write),
  previewExport: onDemand(async () => (await import('./make/writing.ts')).preview),
  writePlayback: onDemand(async () => (await import('./make/filming.ts')).writePlayback),
  readSave: onDemand(async () => (await import('./make/saves.ts')).readSaveFile),
  writeSave: onDemand(async () => (await import('./make/saves.ts')).writeSaveFile),
  previewWorksheet: onDemand(async () => (await import('./make/worksheets.ts')).preview),
  printWorksheet: onDemand(async () => (await import('./make/worksheets.ts')).print),
};

export type MakeJobs = typeof makeJobs;

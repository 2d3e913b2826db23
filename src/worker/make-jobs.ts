import type { PlaybackOrder } from './make/filming.ts';
import type { WorksheetOrder } from './make/worksheets.ts';
import { reportProgress } from './progress.ts';

/**
 * The work of Make and of files. Each job loads its own code, so that none waits for another's.
 * Nothing that they use is imported here: Safari runs a worker's first file again if another
 * imports it.
 */
export const makeJobs = {
  inspect: onDemand(async () => (await import('./make/editing.ts')).inspectData),
  edit: onDemand(async () => (await import('./make/editing.ts')).editData),
  read: onDemand(async () => (await import('./make/reading.ts')).read),
  write: onDemand(async () => (await import('./make/writing.ts')).write),
  writePlayback: async (order: PlaybackOrder, name: string) =>
    (await import('./make/filming.ts')).writePlayback(order, name, reportProgress),
  readSave: onDemand(async () => (await import('./make/saves.ts')).readSaveFile),
  writeSave: onDemand(async () => (await import('./make/saves.ts')).writeSaveFile),
  previewWorksheet: onDemand(async () => (await import('./make/worksheets.ts')).preview),
  printWorksheet: async (order: WorksheetOrder, name: string) =>
    (await import('./make/worksheets.ts')).print(order, name, reportProgress),
};

function onDemand<Input extends unknown[], Result>(
  load: () => Promise<(...input: Input) => Result | Promise<Result>>,
): (...input: Input) => Promise<Result> {
  return async (...input) => (await load())(...input);
}

export type MakeJobs = typeof makeJobs;

import { reportProgress, serve } from './serve.ts';
import type { WorksheetOrder } from './workshop/worksheets.ts';

/**
 * The work of the Make tab. Each job loads its own code, so that none waits for another's. Nothing
 * that they use is imported here: Safari runs a worker's first file again if another imports it.
 */
const workshop = {
  inspect: onDemand(async () => (await import('./workshop/editing.ts')).inspectParcel),
  edit: onDemand(async () => (await import('./workshop/editing.ts')).editParcel),
  read: onDemand(async () => (await import('./workshop/reading.ts')).read),
  write: onDemand(async () => (await import('./workshop/writing.ts')).write),
  previewWorksheet: onDemand(async () => (await import('./workshop/worksheets.ts')).preview),
  printWorksheet: async (order: WorksheetOrder, name: string): Promise<File> =>
    (await import('./workshop/worksheets.ts')).print(order, name, reportProgress),
};

function onDemand<Input extends unknown[], Result>(
  load: () => Promise<(...input: Input) => Result | Promise<Result>>,
): (...input: Input) => Promise<Result> {
  return async (...input) => (await load())(...input);
}

export type Workshop = typeof workshop;

serve(workshop);

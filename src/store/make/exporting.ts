import { encodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import type { Remote } from '../../platform/platform.ts';
import type { MakeJobs } from '../../worker/make-jobs.ts';
import type { ExportOrder, Written } from '../../worker/make/writing.ts';
import type { App } from '../app.ts';
import { withHelp } from '../help.ts';
import { dismissError, reportFailure } from '../messages.ts';
import type { Current } from '../state.ts';
import { work } from '../work.ts';
import { worksheetOrder } from './worksheet.ts';

export type { ExportOrder };

const LONGEST_NAME = 40;
export const MAZE_FILE: ExportOrder = { format: 'json', solution: false };

/** Downloads the maze, by default as the Export section is set. */
export async function exportMaze(app: App, order = app.getState().editor.exporting): Promise<void> {
  const { current } = app.getState();
  if (!current) return;
  await deliver(app, say.busy.exporting(), (jobs) =>
    jobs.write(encodeMaze(current.maze), fileNameOf(current), order),
  );
}

export function downloadMazeFile(app: App, data: MazeData, title: string): Promise<void> {
  return deliver(app, say.busy.exporting(), (jobs) => jobs.write(data, fileName(title), MAZE_FILE));
}

/** Downloads the PDF that the Worksheet section is set to. */
export async function exportWorksheet(app: App): Promise<void> {
  const { current, editor } = app.getState();
  if (!current) return;
  const label = editor.worksheet.book ? say.printDesk.busy() : say.busy.printing();
  await deliver(app, label, async (jobs) =>
    jobs.printWorksheet(await worksheetOrder(app), fileNameOf(current)),
  );
}

async function deliver(
  app: App,
  label: Phrase,
  job: (jobs: Remote<MakeJobs>) => Promise<Written>,
): Promise<void> {
  dismissError(app);
  try {
    const { file, solved } = await work(app, { label, runner: app.runners.make, job });
    const download = (): void => app.platform.device.download(file);
    if (solved) withHelp(app, download);
    else download();
  } catch (error) {
    reportFailure(app, error);
  }
}

export function fileNameOf({ maze, own }: Current): string {
  return own ? fileName(own.name) : fileName(`maze ${maze.recipe?.seed ?? ''}`);
}

/** A name that any file system takes. */
export function fileName(title: string): string {
  return (
    title
      .slice(0, LONGEST_NAME)
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'maze'
  );
}

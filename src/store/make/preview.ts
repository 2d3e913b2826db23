import { encodeMaze } from '../../formats/maze/codec.ts';
import type { Remote } from '../../platform/platform.ts';
import type { MakeJobs } from '../../worker/make-jobs.ts';
import { updateMode, type App } from '../app.ts';
import { show } from '../help.ts';
import { Cancelled } from '../job-runner.ts';
import { causeOf } from '../messages.ts';
import { modeIf } from '../mode.ts';
import type { State } from '../state.ts';
import type { Preview } from './state.ts';
import { worksheetOrder } from './worksheet.ts';

/** Lets a burst of typing or sliding pass before any work begins. */
const PAUSE_MS = 80;
const MOST_PREVIEWED_CELLS = 200 * 200;
/** The narrowest window with room for two facing pages beside the panel. */
const FACING_WIDTH = 860;
const PICTURES = new Set(['svg', 'png', 'pdf']);

export function hasPreview({ current, editor: { section, exporting } }: State): boolean {
  if (section !== 'export') return section === 'worksheet';
  if (!current || !PICTURES.has(exporting.format)) return false;
  // A PDF is small enough to show, or else is refused.
  return exporting.format === 'pdf' || current.maze.grid.size <= MOST_PREVIEWED_CELLS;
}

/** Previews the export, or a page of the worksheet. The one before stays until it has come. */
export function refreshPreview(app: App, page?: number): void {
  const asked = app.getState();
  const former = modeIf('make', asked.mode)?.preview;
  if (!hasPreview(asked)) return former && updateMode(app, 'make', { preview: undefined });
  const stillWanted = (): boolean => {
    const { mode, editor, current } = app.getState();
    return mode.kind === 'make' && editor === asked.editor && current?.maze === asked.current?.maze;
  };
  const finish = (preview: Preview): void => {
    const mode = modeIf('make', app.getState().mode);
    if (mode && stillWanted()) show(app, { mode: { ...mode, preview } });
  };
  app.platform.clock.after(page === undefined ? PAUSE_MS : 0, () => {
    if (!stillWanted()) return;
    app.runners.preview
      .run((jobs) => previewOf(app, jobs, page ?? former?.page ?? 0))
      .then(finish, (error) => error instanceof Cancelled || finish({ refusal: causeOf(error) }));
  });
}

async function previewOf(app: App, jobs: Remote<MakeJobs>, page: number): Promise<Preview> {
  const { current, editor } = app.getState();
  if (editor.section !== 'worksheet') {
    return jobs.previewExport(encodeMaze(current!.maze), editor.exporting);
  }
  const facing = app.platform.device.windowSize().width >= FACING_WIDTH;
  return jobs.previewWorksheet(await worksheetOrder(app), page, facing);
}

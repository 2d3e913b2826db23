import type { Maze } from '../core/maze.ts';
import { writeLink } from '../formats/link.ts';
import { wrap } from '../worker/parcel.ts';
import type { PagePreview, WorksheetOrder } from '../worker/workshop/worksheets.ts';
import type { ExportOrder } from '../worker/workshop/writing.ts';
import { making } from './making.ts';
import { store } from './state.ts';
import { work } from './work.ts';
import { previewLane, workshopLane } from './workshop.ts';

export type { ExportOrder };

const LONGEST_NAME = 40;

/** The maze as a file, as the Export section is set. */
export function exportFile(maze: Maze): Promise<File> {
  const { exporting } = making.getState();
  return work(workshopLane, { label: 'Exporting' }, (jobs) =>
    jobs.write(wrap(maze), nameOf(maze), exporting),
  );
}

export function previewExport(maze: Maze): Promise<File> {
  const order: ExportOrder = { ...making.getState().exporting, format: 'svg' };
  return previewLane.run((jobs) => jobs.write(wrap(maze), 'preview', order));
}

/** The PDF that the Worksheet section is set to. */
export function worksheetFile(maze: Maze): Promise<File> {
  return work(workshopLane, { label: 'Making the worksheet' }, (jobs) =>
    jobs.printWorksheet(worksheetOrder(maze), nameOf(maze)),
  );
}

export function previewWorksheet(maze: Maze, page: number): Promise<PagePreview> {
  return previewLane.run((jobs) => jobs.previewWorksheet(worksheetOrder(maze), page));
}

function worksheetOrder(maze: Maze): WorksheetOrder {
  const { recipe } = maze;
  const link = writeLink(undefined, { maze: store.getState().origin.maze });
  return {
    ...making.getState().worksheet,
    site: location.origin + location.pathname,
    source: recipe ? { recipe } : { parcel: wrap(maze), link },
  };
}

/** A name that any file system takes, after the seed. */
function nameOf({ recipe }: Maze): string {
  const words = recipe?.seed.slice(0, LONGEST_NAME).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return ['maze', ...words].join('-');
}

import type { Maze } from '../../../core/maze.ts';
import { drawFigure } from '../../../draw/figure.ts';
import { placed } from '../../../draw/placed.ts';
import { traceRectangle } from '../../../draw/surface.ts';
import { THINNEST_WALL } from './paper.ts';
import { PdfSurface } from './pdf-surface.ts';
import { lookAt, readPictureOptions, type PictureOptions } from './options.ts';
import { sheetFor } from './sheet.ts';

/**
 * Draws a maze as a one-page vector PDF, on a sheet turned to suit it.
 * @throws InputError for a bad option, or a maze too dense for the sheet.
 */
export function toPdf(maze: Maze, options: PictureOptions = {}): Uint8Array<ArrayBuffer> {
  const picture = readPictureOptions(options);
  const { layout } = maze.grid;
  const { width, height, scale } = sheetFor(maze.grid.plan, picture.paper);
  const page = new PdfSurface({ width, height });
  page.fill(picture.theme.paper, (pen) => traceRectangle(pen, 0, 0, width, height));
  const x = (width - layout.width * scale) / 2;
  const y = (height - layout.height * scale) / 2;
  const look = {
    ...lookAt(maze.grid, picture, scale, THINNEST_WALL),
    ruling: THINNEST_WALL / scale,
  };
  drawFigure(placed(page, { x, y, scale }), maze, look, options.path, options.reached);
  return page.toBytes();
}

import { layOut, type GridPlan } from '../../../core/grid/grid.ts';
import type { Layout } from '../../../core/grid/layout.ts';
import type { Maze } from '../../../core/maze.ts';
import { drawFigure } from '../../../draw/figure.ts';
import { placed } from '../../../draw/placed.ts';
import { say } from '../../../messages/phrase.ts';
import { checkDensity, corridorOf } from './density.ts';
import {
  NARROWEST_CORRIDOR,
  PAGE_MARGIN,
  papers,
  scaleWithin,
  THINNEST_WALL,
  traceRectangle,
  type Size,
} from './paper.ts';
import { PdfSurface } from './pdf-surface.ts';
import { lookAt, readPictureOptions, type PictureOptions } from './options.ts';

const turnedFor = (layout: Layout, paper: Size): Size =>
  layout.width > layout.height ? { width: paper.height, height: paper.width } : paper;

const insideMargins = ({ width, height }: Size): Size => ({
  width: width - 2 * PAGE_MARGIN,
  height: height - 2 * PAGE_MARGIN,
});

/** @throws InputError for a maze too dense for the sheet. */
export function checkFit(plan: GridPlan, options: PictureOptions): void {
  const { paper } = readPictureOptions(options);
  const space = insideMargins(turnedFor(layOut(plan), papers[paper]));
  const fits = (layout: Layout): boolean =>
    scaleWithin(layout, space) * corridorOf(layout) >= NARROWEST_CORRIDOR;
  checkDensity(plan, fits, say.writing.paper(say.papers[paper]()));
}

/**
 * Draws a maze as a one-page vector PDF, on a sheet turned to suit it.
 * @throws InputError for a bad option, or a maze too dense for the sheet.
 */
export function toPdf(maze: Maze, options: PictureOptions = {}): Uint8Array {
  const picture = readPictureOptions(options);
  const { layout, plan } = maze.grid;
  checkFit(plan, options);
  const { width, height } = turnedFor(layout, papers[picture.paper]);
  const scale = scaleWithin(layout, insideMargins({ width, height }));
  const page = new PdfSurface({ width, height });
  page.fill(picture.theme.paper, (pen) => traceRectangle(pen, 0, 0, width, height));
  const x = (width - layout.width * scale) / 2;
  const y = (height - layout.height * scale) / 2;
  const look = lookAt(maze.grid, picture, scale, THINNEST_WALL);
  drawFigure(placed(page, { x, y, scale }), maze, look, options.path, options.reached);
  return page.toBytes();
}

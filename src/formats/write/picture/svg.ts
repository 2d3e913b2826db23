import type { GridPlan } from '../../../core/grid/grid.ts';
import type { Maze } from '../../../core/maze.ts';
import { drawFigure, figureBox } from '../../../draw/figure.ts';
import { say } from '../../../messages/phrase.ts';
import { stampedSvg } from '../../maze/stamp.ts';
import { checkDensity } from './density.ts';
import { sizeOf } from './paper.ts';
import { lookAt, pixelScale, readPictureOptions, type PictureOptions } from './options.ts';
import { SvgSurface } from './svg-surface.ts';

/** Beyond these, the file runs to more megabytes than viewers open. Squares merge the best. */
const MOST_SQUARES = 2048 * 2048;
const MOST_CELLS = 1024 * 1024;

/** @throws InputError for a maze too large for the format. */
export function checkFit(plan: GridPlan): void {
  const most = plan.shape === 'square' ? MOST_SQUARES : MOST_CELLS;
  checkDensity(plan, ({ size }) => size <= most, say.writing.svg());
}

/**
 * Draws a maze as an SVG document.
 * @throws InputError for a bad option, or a maze too large for the format.
 */
export function toSvg(maze: Maze, options: PictureOptions = {}): string {
  const picture = readPictureOptions(options);
  const { layout, plan } = maze.grid;
  checkFit(plan);
  const scale = pixelScale(layout, picture.cellPixels);
  const surface = new SvgSurface();
  drawFigure(surface, maze, lookAt(maze.grid, picture, scale, 1), options.path, options.reached);
  const view = figureBox(layout);
  const { width, height } = sizeOf(view);
  const pixels = { width: width * scale, height: height * scale };
  const placement = { x: -view.left * scale, y: -view.top * scale, scale };
  return stampedSvg(surface.toDocument(view, picture.theme.paper, pixels), { maze, placement });
}

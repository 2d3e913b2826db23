import type { Maze } from '../core/maze.ts';
import { drawFigure, figureBox } from '../draw/figure.ts';
import { checkDensity } from './density.ts';
import { sizeOf } from './paper.ts';
import { lookAt, pixelScale, readPicture, type PictureOptions } from './picture.ts';
import { SvgSurface } from './svg-surface.ts';

/** Beyond this, the file runs to more megabytes than viewers open. */
const MOST_CELLS = 2048 * 2048;

/**
 * Draws a maze as an SVG document.
 * @throws InputError for a bad option, or a maze too large for the format.
 */
export function toSvg(maze: Maze, options: PictureOptions = {}): string {
  const picture = readPicture(options);
  const { layout, plan } = maze.grid;
  checkDensity(plan, ({ size }) => size <= MOST_CELLS, 'an SVG');
  const scale = pixelScale(layout, picture.cellPixels);
  const surface = new SvgSurface();
  drawFigure(surface, maze, lookAt(maze.grid, picture, scale, 1), options.path);
  const view = figureBox(layout);
  const { width, height } = sizeOf(view);
  const pixels = { width: width * scale, height: height * scale };
  return surface.toDocument(view, picture.theme.paper, pixels);
}

import type { Layout } from '../core/grid/layout.ts';
import type { Maze } from '../core/maze.ts';
import { drawFigure, figureBox } from '../draw/figure.ts';
import { checkDensity, corridorOf } from '../formats/write/picture/density.ts';
import {
  NARROWEST_CORRIDOR,
  PAGE_MARGIN,
  papers,
  scaleWithin,
  sizeOf,
} from '../formats/write/picture/paper.ts';
import { SvgSurface } from '../formats/write/picture/svg-surface.ts';
import { say } from '../messages/phrase.ts';
import { printedLook } from './look.ts';

/** What A4 and Letter both have inside their margins, and what a caption takes of it. */
const SHORT_SIDE = papers.a4.width - 2 * PAGE_MARGIN;
const LONG_SIDE = papers.letter.height - 2 * PAGE_MARGIN;
const CAPTION = 30;

/**
 * A maze in black on white, for a browser to print on a sheet that is upright or `wide`.
 * @throws InputError where it is too dense for that.
 */
export function printout(maze: Maze): { svg: string; wide: boolean } {
  const { layout, plan } = maze.grid;
  const wide = layout.width > 1.1 * layout.height;
  const [width, height] = wide ? [LONG_SIDE, SHORT_SIDE] : [SHORT_SIDE, LONG_SIDE];
  const scaleOf = (each: Layout): number => scaleWithin(each, { width, height: height - CAPTION });
  checkDensity(
    plan,
    (each) => scaleOf(each) * corridorOf(each) >= NARROWEST_CORRIDOR,
    say.worksheet.onePage(),
  );
  const surface = new SvgSurface();
  const look = printedLook(maze, scaleOf(layout));
  drawFigure(surface, maze, look);
  const view = figureBox(layout);
  return { svg: surface.toDocument(view, look.theme.paper, sizeOf(view)), wide };
}

import type { Maze } from '../core/maze.ts';
import { drawFigure, figureBox } from '../draw/figure.ts';
import { PAGE_MARGIN, papers, sizeOf } from '../formats/write/picture/paper.ts';
import { printedScale } from '../formats/write/picture/sheet.ts';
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
  const scale = printedScale(plan, { width, height: height - CAPTION }, say.worksheet.onePage());
  const surface = new SvgSurface();
  const look = printedLook(maze, scale);
  drawFigure(surface, maze, look);
  const view = figureBox(layout);
  return { svg: surface.toDocument(view, look.theme.paper, sizeOf(view)), wide };
}

import { layOut, type GridPlan } from '../../../core/grid/grid.ts';
import type { Layout } from '../../../core/grid/layout.ts';
import { say } from '../../../messages/phrase.ts';
import { checkDensity, corridorOf } from './density.ts';
import { readPictureOptions, type PictureOptions } from './options.ts';
import type { Paper } from './paper-size.ts';
import { NARROWEST_CORRIDOR, PAGE_MARGIN, scaleWithin, type Size } from './paper.ts';

/**
 * The sheet of a one-page PDF, turned to suit a maze, and the scale at which the maze fills it.
 * @throws InputError for a maze too dense for it.
 */
export function sheetFor(plan: GridPlan, paper: Paper): Size & { scale: number } {
  const layout = layOut(plan);
  const sides = [paper.width, paper.height].sort((a, b) => a - b);
  const [width, height] = layout.width > layout.height ? sides.reverse() : sides;
  const space = { width: width - 2 * PAGE_MARGIN, height: height - 2 * PAGE_MARGIN };
  const fits = (other: Layout): boolean =>
    scaleWithin(other, space) * corridorOf(other) >= NARROWEST_CORRIDOR;
  checkDensity(plan, fits, say.writing.paper(paper.name));
  return { width, height, scale: scaleWithin(layout, space) };
}

/** @throws InputError for a maze too dense for the sheet. */
export function checkFit(plan: GridPlan, options: PictureOptions): void {
  sheetFor(plan, readPictureOptions(options).paper);
}

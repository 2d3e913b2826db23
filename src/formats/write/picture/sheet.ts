import { layOut, type GridPlan } from '../../../core/grid/grid.ts';
import type { Layout } from '../../../core/grid/layout.ts';
import { figureBox } from '../../../draw/figure.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';
import { checkDensity, corridorOf } from './density.ts';
import { readPictureOptions, type PictureOptions } from './options.ts';
import type { Paper } from './paper-size.ts';
import { NARROWEST_CORRIDOR, PAGE_MARGIN, sizeOf, type Size } from './paper.ts';

/**
 * The sheet of a one-page PDF, turned to suit a maze, and the scale at which the maze fills it.
 * @throws InputError for a maze too dense for it.
 */
export function sheetFor(plan: GridPlan, paper: Paper): Size & { scale: number } {
  const layout = layOut(plan);
  const sides = [paper.width, paper.height].sort((a, b) => a - b);
  const [width, height] = layout.width > layout.height ? sides.reverse() : sides;
  const space = { width: width - 2 * PAGE_MARGIN, height: height - 2 * PAGE_MARGIN };
  return { width, height, scale: printedScale(plan, space, say.writing.paper(paper.name)) };
}

/**
 * The scale at which a maze fills a space on paper.
 * @throws InputError where an office printer would not keep its corridors clear.
 */
export function printedScale(plan: GridPlan, space: Size, medium: Phrase): number {
  const scaleOf = (layout: Layout): number => {
    const { width, height } = sizeOf(figureBox(layout));
    return Math.min(space.width / width, space.height / height);
  };
  checkDensity(
    plan,
    (layout) => scaleOf(layout) * corridorOf(layout) >= NARROWEST_CORRIDOR,
    medium,
  );
  return scaleOf(layOut(plan));
}

/** @throws InputError for a maze too dense for the sheet. */
export function checkFit(plan: GridPlan, options: PictureOptions): void {
  sheetFor(plan, readPictureOptions(options).paper);
}

import { InputError } from '../../../core/errors.ts';
import { layOut, type GridPlan } from '../../../core/grid/grid.ts';
import type { Layout } from '../../../core/grid/layout.ts';
import { shapes } from '../../../core/grid/shapes.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';

/** The width of a corridor, from the middle of one wall to the next, in the maze's units. */
export function corridorOf(layout: Pick<Layout, 'inradius'>): number {
  return 2 * layout.inradius;
}

/** Refuses a maze that does not fit, naming the largest of its proportions that would. */
export function checkDensity(
  plan: GridPlan,
  fits: (layout: Layout) => boolean,
  medium: Phrase,
  otherwise?: Phrase,
): void {
  if (fits(layOut(plan))) return;
  const longest = Math.max(plan.columns, plan.rows);
  const shrunk = (side: number): GridPlan => ({
    shape: plan.shape,
    columns: Math.min(plan.columns, Math.max(2, Math.round((plan.columns * side) / longest))),
    rows: Math.min(plan.rows, Math.max(2, Math.round((plan.rows * side) / longest))),
  });
  let side = longest;
  while (side > 2 && !fits(layOut(shrunk(side)))) side--;
  throw new InputError(
    say.writing.tooDense(sizeInWords(plan), medium, sizeInWords(shrunk(side)), otherwise),
  );
}

function sizeInWords({ shape, columns, rows }: GridPlan): string | Phrase {
  return shapes[shape].round ? say.units.rings(rows) : `${columns}x${rows}`;
}

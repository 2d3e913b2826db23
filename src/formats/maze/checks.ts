import { InputError, quote } from '../../core/errors.ts';
import { checkPlan } from '../../core/grid/crossings.ts';
import { Grid } from '../../core/grid/grid.ts';
import { shapes, type ShapeId } from '../../core/grid/shapes.ts';
import { checkPuzzle, hasAim } from '../../core/rules/table.ts';
import { checkCosts } from '../../core/terrain.ts';
import { say } from '../../messages/phrase.ts';
import { gridPlanOf, type MazeData } from './codec.ts';

export function readShape(name: string): ShapeId {
  if (Object.hasOwn(shapes, name)) return name as ShapeId;
  throw new InputError(say.stored.unknownShape(quote(name)));
}

/**
 * The grid of a maze that came from outside.
 * @throws InputError that names the part which no maze could have.
 */
export function checkedGrid(data: Omit<MazeData, 'version' | 'passages'>): Grid {
  const plan = gridPlanOf(data);
  checkPlan(plan);
  const grid = new Grid(plan);
  const isCell = (cell: number): boolean => Number.isInteger(cell) && grid.has(cell);
  if (!isCell(data.start)) throw new InputError(say.stored.badStart());
  if (!hasAim(data)) throw new InputError(say.stored.noGoal());
  if (!data.goals.every(isCell)) throw new InputError(say.stored.badGoal());
  checkPuzzle({ ...data, grid });
  checkCosts(grid, { costs: data.layers.costs, puzzle: data.puzzle });
  return grid;
}

import { InputError } from '../core/errors.ts';
import { gap, type Point } from '../core/grid/geometry.ts';
import { Grid, layOut, type GridPlan } from '../core/grid/grid.ts';
import { NO_CELL } from '../core/grid/layout.ts';
import type { Maze } from '../core/maze.ts';
import { hasAim, rulesRefusal } from '../core/rules/table.ts';
import { terrainOf } from '../core/terrain.ts';
import { say } from '../messages/phrase.ts';
import { Draft } from './draft.ts';

/** On a circle, both are the number of rings. */
export type Size = Pick<GridPlan, 'columns' | 'rows'>;

export function sameSize(one: Size, other: Size): boolean {
  return one.columns === other.columns && one.rows === other.rows;
}

/**
 * How many cells a maze would have at a size.
 * @throws InputError where its shape or its rules cannot take that size.
 */
export function cellsAtSize({ grid, puzzle }: Maze, { columns, rows }: Size): number {
  const plan = { shape: grid.plan.shape, columns, rows };
  const { size } = layOut(plan);
  const refusal = puzzle && rulesRefusal(puzzle.rules, { plan, size });
  if (refusal) throw new InputError(refusal);
  return size;
}

/** Adds or cuts columns on the right, rows at the bottom or rings outside. New ground is open. */
export function resize(source: Maze, size: Size): Maze {
  if (sameSize(source.grid.plan, size)) return source;
  const cells = cellsAtSize(source, size);
  const maze = withoutBridgesAtEdge(source, size);
  const { mask, crossings, ...before } = maze.grid.plan;
  const runs = keptRuns(maze.grid, size, cells);
  const carry = <Layer extends Uint8Array | Uint16Array>(old: Layer, fresh: Layer): Layer => {
    for (const { from, to, length } of runs) fresh.set(old.subarray(from, from + length), to);
    return fresh;
  };
  const plan = { ...before, ...size, mask: mask && carry(mask, new Uint8Array(cells).fill(1)) };
  const flat = new Grid(plan);
  const walls = new Grid(before).openField().map((ways, cell) => ways & ~maze.passages[cell]);
  const kept = carry(walls, new Uint8Array(cells));
  const bridges = crossings && carry(crossings, new Uint8Array(cells));
  const grid = bridges?.some(Boolean) ? new Grid({ ...plan, crossings: bridges }) : flat;
  return {
    grid,
    passages: flat.openField().map((ways, cell) => ways & ~kept[cell]),
    ...terrainOf(maze.costs && carry(maze.costs, new Uint16Array(cells).fill(1))),
    ...placeMovables(maze, grid),
  };
}

/** An open field of another size, with the ends in their usual places. Only rules and pieces stay. */
export function freshSheet(maze: Maze, size: Size): Maze {
  cellsAtSize(maze, size);
  const grid = new Grid({ shape: maze.grid.plan.shape, ...size });
  return { grid, passages: grid.openField(), ...placeMovables(maze, grid, grid.layout.ends) };
}

/** The runs of cells that both sizes have, by their first ids. Rings keep their ids. */
function keptRuns(
  { layout, plan }: Grid,
  { columns, rows }: Size,
  cells: number,
): { from: number; to: number; length: number }[] {
  if (!layout.lattice) return [{ from: 0, to: 0, length: Math.min(cells, layout.size) }];
  return Array.from({ length: Math.min(rows, plan.rows) }, (_, row) => ({
    from: row * plan.columns,
    to: row * columns,
    length: Math.min(columns, plan.columns),
  }));
}

/** A bridge needs a cell on every side, so one on the new border becomes a junction. */
function withoutBridgesAtEdge(maze: Maze, { columns, rows }: Size): Maze {
  const { plan } = maze.grid;
  if (!plan.crossings) return maze;
  const draft = new Draft(maze);
  for (let row = 0; row < Math.min(rows, plan.rows); row++) {
    const first = row === rows - 1 ? 0 : columns - 1;
    for (let column = first; column < Math.min(columns, plan.columns); column++) {
      draft.dissolve(row * plan.columns + column);
    }
  }
  return draft.finish();
}

/**
 * Keeps the ends and pieces that fit. What a maze cannot do without goes to the nearest free cell.
 * With `ends`, the start and one goal go there instead.
 */
function placeMovables(
  maze: Maze,
  grid: Grid,
  ends?: readonly [Point, Point],
): Pick<Maze, 'start' | 'goals' | 'puzzle'> {
  const { layout, plan } = maze.grid;
  // Rings grow round their middle.
  const shift = layout.lattice ? 0 : grid.plan.rows - plan.rows;
  const placeOf = (cell: number): Point => {
    const { x, y } = layout.centre(cell);
    return { x: x + shift, y: y + shift };
  };
  const taken = new Set<number>();
  const keep = ({ x, y }: Point): number | undefined => {
    const cell = grid.cellAt(x, y);
    if (cell === NO_CELL || taken.has(cell)) return undefined;
    taken.add(cell);
    return cell;
  };
  const settle = (point: Point): number =>
    keep(point) ?? keep(grid.layout.centre(nearestFree(grid, point, taken)))!;

  const fitting = ends ? settle(ends[0]) : keep(placeOf(maze.start));
  const oldGoals = maze.goals.map(placeOf);
  const goals = ends
    ? oldGoals.slice(0, 1).map(() => settle(ends[1]))
    : oldGoals.flatMap((goal) => keep(goal) ?? []);
  const puzzle = maze.puzzle && {
    ...maze.puzzle,
    pieces: maze.puzzle.pieces.flatMap((piece) => {
      const cell = (piece.kind === 'minotaur' ? settle : keep)(placeOf(piece.cell));
      return cell === undefined ? [] : { ...piece, cell };
    }),
  };
  const start = fitting ?? settle(placeOf(maze.start));
  if (goals.length === 0 && (oldGoals.length > 0 || !hasAim({ goals, puzzle }))) {
    goals.push(settle(oldGoals[0] ?? grid.layout.ends[1]));
  }
  return { start, goals, ...(puzzle && { puzzle }) };
}

function nearestFree(grid: Grid, point: Point, taken: ReadonlySet<number>): number {
  let [best, nearest] = [NO_CELL, Infinity];
  for (let cell = 0; cell < grid.size; cell++) {
    const away = grid.has(cell) ? gap(grid.layout.centre(cell), point) : Infinity;
    if (away < nearest && !taken.has(cell)) [best, nearest] = [cell, away];
  }
  if (best === NO_CELL) throw new InputError(say.editor.noRoom());
  return best;
}

import { Grid } from '../core/grid/grid.ts';
import { shapes } from '../core/grid/shapes.ts';
import { slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { Random } from '../core/random.ts';
import type { RecipeInput } from '../core/recipe.ts';
import { shortestWin } from '../core/distances.ts';
import { Run, type Move } from './run.ts';

export { mazeOf } from '../core/testing.ts';

export const SHAPES = Object.keys(shapes);

/** Every shape, and what changes a grid or adds a second route. */
export const VARIETIES: RecipeInput[] = [
  ...SHAPES.map((shape) => ({ shape })),
  { weave: 100 },
  { mask: 'heart' },
  { shape: 'hex', loops: 60 },
];

/** A square maze from its corridors, each a list of cells. It starts at 0. */
export function drawn(columns: number, rows: number, goal: number, ...corridors: number[][]): Maze {
  const grid = new Grid({ shape: 'square', columns, rows });
  const passages = new Uint8Array(grid.size);
  for (const cells of corridors) {
    cells.slice(1).forEach((cell, at) => grid.open(passages, cell, grid.slotTo(cell, cells[at])));
  }
  return { grid, passages, start: 0, goals: [goal] };
}

/** Walks on through some cells, a second a move. */
export function walk(run: Run, cells: number[]): Run {
  for (const cell of cells) {
    run.move(run.maze.grid.slotTo(run.cell, cell), 1000 * (run.moves.length + 1));
  }
  return run;
}

/** A win that begins with some random moves. `pause` gives the milliseconds before each move. */
export function wander(
  maze: Maze,
  aimless: number,
  pause: (random: Random) => number = () => 150,
): Move[] {
  const random = new Random('wander', 'test');
  const run = new Run(maze);
  while (run.moves.length < aimless) {
    const slot = random.pick(slotsOf(maze.passages[run.cell]));
    if (!maze.goals.includes(maze.grid.neighbour(run.cell, slot))) run.move(slot, 0);
  }
  walk(run, shortestWin(maze, run.cell).slice(1));
  let time = 0;
  return run.moves.map(({ slot }) => ({ slot, time: (time += pause(random)) }));
}

/** Seeded damage to a text: cut off, or with one character changed, dropped or added. */
export function mutations(text: string, count: number): string[] {
  const random = new Random(text, 'mutations');
  return Array.from({ length: count }, () => {
    const at = random.below(text.length);
    const sign = random.pick('019azAZ-_.,:"[]{}é');
    const rest = [sign + text.slice(at + 1), text.slice(at + 1), sign + text.slice(at), ''];
    return text.slice(0, at) + random.pick(rest);
  });
}

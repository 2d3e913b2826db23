import { generateMaze } from '../../core/generate.ts';
import { Grid } from '../../core/grid/grid.ts';
import { slotsOf } from '../../core/grid/slots.ts';
import { EAST, SOUTH } from '../../core/grid/square.ts';
import type { Maze } from '../../core/maze.ts';
import { readRecipe, type RecipeInput } from '../../core/recipe.ts';

/** The mazes that a student's solver is tried on, smallest first. Each catches a usual mistake. */
export const series = {
  tiny: () => made({ size: '2x1' }),
  small: () => made({ size: '3x3' }),
  walledIn: () => withGoalWalledIn(made({ size: '3x3' })),
  backwards: () => withEndsSwapped(made({ size: '4x3' })),
  loops: () => made({ size: '6x5', algo: 'prim', loops: 100 }),
  row: () => made({ size: '24x1' }),
  column: () => made({ size: '1x24' }),
  walledInLoops: () => withGoalWalledIn(made({ size: '7x5', algo: 'prim', loops: 100 })),
  anywhere: () => made({ size: '7x12', ends: 'farthest' }),
  open: () => made({ size: '16x12', openings: 100 }),
  large: () => made({ size: '60x40', algo: 'kruskal', loops: 30 }),
  deep: () => serpent(500),
} satisfies Record<string, () => Maze>;

function made(recipe: RecipeInput): Maze {
  return generateMaze(readRecipe({ seed: 'trial', ...recipe }));
}

function withEndsSwapped({ grid, passages, start, goals }: Maze): Maze {
  return { grid, passages, start: goals[0], goals: [start] };
}

function withGoalWalledIn({ grid, passages, start, goals }: Maze): Maze {
  for (const slot of slotsOf(passages[goals[0]])) grid.close(passages, goals[0], slot);
  return { grid, passages, start, goals };
}

/** One corridor through every cell: half a million tiles, more than the frames of a usual stack. */
function serpent(side: number): Maze {
  const grid = new Grid({ shape: 'square', columns: side, rows: side });
  const passages = new Uint8Array(grid.size);
  const endOf = (row: number): number => row * side + (row % 2 === 0 ? side - 1 : 0);
  for (let row = 0; row < side; row++) {
    for (let column = 1; column < side; column++) {
      grid.open(passages, row * side + column - 1, EAST);
    }
    if (row < side - 1) grid.open(passages, endOf(row), SOUTH);
  }
  return { grid, passages, start: 0, goals: [endOf(side - 1)] };
}

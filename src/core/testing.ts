import fc from 'fast-check';
import { flood } from './distances.ts';
import { InputError } from './errors.ts';
import { generateMaze } from './generate.ts';
import { generators } from './generators/table.ts';
import { outlines } from './grid/outlines.ts';
import { shapes } from './grid/shapes.ts';
import { hasSlot, slotCount, slotsOf } from './grid/slots.ts';
import type { Maze } from './maze.ts';
import { idsOf, type Option } from './options.ts';
import { commonOptions, readRecipe, type Recipe, type RecipeInput } from './recipe.ts';

// Nothing here imports a test runner, so that unit tests and browser tests can both use it.

export function mazeOf(input: RecipeInput = {}): Maze {
  return generateMaze(readRecipe({ seed: 'test', ...input }));
}

export function passageCount({ passages }: Maze): number {
  return passages.reduce((sum, open) => sum + slotCount(open), 0) / 2;
}

export function deadEndCount({ passages }: Maze): number {
  return passages.reduce((sum, open) => sum + Number(slotCount(open) === 1), 0);
}

function check(holds: boolean, fault: string, cell?: number): void {
  if (!holds) throw new Error(cell === undefined ? fault : `cell ${cell}: ${fault}`);
}

/** Throws unless the border is closed, passages are two-way, and all cells and ends are joined. */
export function assertConnected(maze: Maze): void {
  const { grid, passages, start, goals } = maze;
  for (let cell = 0; cell < grid.size; cell++) {
    for (const slot of slotsOf(passages[cell])) {
      check(hasSlot(grid.around(cell), slot), 'open to the outside', cell);
      const back = grid.back(cell, slot);
      check(hasSlot(passages[grid.neighbour(cell, slot)], back), 'a one-way passage', cell);
    }
  }
  for (const end of [start, ...goals]) check(grid.has(end), 'an end outside the maze', end);
  check(!goals.includes(start), 'both start and goal', start);
  check(flood(maze, [start]).order.length === grid.cellCount, 'some cells cannot be reached');
}

/** Throws unless there is exactly one way between any two cells. */
export function assertPerfect(maze: Maze): void {
  assertConnected(maze);
  check(passageCount(maze) === maze.grid.cellCount - 1, 'the maze has a loop');
}

/** Throws unless a path runs through passages from the start to a goal, with no cell twice. */
export function assertValidPath(maze: Maze, path: ArrayLike<number> | null): void {
  const { grid, passages, start, goals } = maze;
  const cells = Array.from(path ?? []);
  check(cells[0] === start, 'the path does not begin at the start');
  check(goals.includes(cells.at(-1)!), 'the path does not end at a goal');
  check(new Set(cells).size === cells.length, 'the path repeats a cell');
  cells.slice(1).forEach((cell, index) => {
    check(hasSlot(passages[cell], grid.slotTo(cell, cells[index])), 'reached through a wall', cell);
  });
}

/** A short hash (FNV-1a) of a maze's walls, ends and costs. Self-contained, so a page can evaluate it. */
export function mazeHash({ passages, start, goals, costs, puzzle }: Maze): string {
  const pieces = puzzle?.pieces.flatMap(({ cell, pair }) => [cell, pair]) ?? [];
  let hash = 0x811c9dc5;
  for (const part of [...passages, start, ...goals, ...pieces, ...(costs ?? [])])
    hash = Math.imul(hash ^ part, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** The recipe that some input spells, unless Clew refuses it. */
export function accepted(input: RecipeInput): Recipe | undefined {
  try {
    return readRecipe(input);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Options that open more than a perfect maze has. */
export const PERFECT = { loops: 0, openings: 0, room: 1 };

function valuesOf(option: Option): fc.Arbitrary<string | number> {
  if ('choices' in option) return fc.constantFrom(...option.choices);
  // Sizes of rooms and blocks go far beyond the mazes here, and only the small ones tell.
  const most = option.most > 100 ? 12 : option.most;
  return fc.oneof(fc.constant(option.initial), fc.integer({ min: option.least, max: most }));
}

/** Small recipes without rules or terrain, of every generator, shape, mask and option, except for the parts in `fixed`. */
export function recipes(fixed: RecipeInput = {}, longestSide = 14): fc.Arbitrary<Recipe> {
  const options = [commonOptions, ...Object.values(generators).map((each) => each.options)]
    .flatMap((each) => Object.entries<Option>(each))
    .map(([name, option]) => [name, valuesOf(option)]);
  const side = fc.integer({ min: 1, max: longestSide });
  return fc
    .record({
      ...Object.fromEntries(options),
      seed: fc.nat().map(String),
      shape: fc.constantFrom(...idsOf(shapes)),
      mask: fc.oneof(fc.constant(''), fc.constantFrom(...idsOf(outlines))),
      sides: fc.tuple(side, side),
    })
    .map(({ sides, ...drawn }) => {
      const { round, weaves } = shapes[fixed.shape ?? drawn.shape];
      // An outline needs a few cells to show in.
      const masked = !round && (fixed.mask ?? drawn.mask) !== '';
      const [columns, rows] = sides.map((length) => (masked ? Math.max(length, 8) : length));
      return accepted({
        ...drawn,
        size: round ? Math.ceil(rows / 2) : `${columns}x${rows}`,
        mask: masked ? drawn.mask : '',
        weave: weaves ? drawn.weave : 0,
        rules: 'none',
        terrain: 0,
        ...fixed,
      });
    })
    .filter((recipe) => recipe !== undefined);
}

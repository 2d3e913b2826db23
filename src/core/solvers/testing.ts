import fc from 'fast-check';
import { generateMaze } from '../generate.ts';
import { slotsOf } from '../grid/slots.ts';
import type { Maze } from '../maze.ts';
import { recipes } from '../testing.ts';

export function cellsOf({ grid }: Maze): number[] {
  return Array.from({ length: grid.size }, (_, cell) => cell).filter((cell) => grid.has(cell));
}

/** Mazes of every recipe, many with other ends, many goals, or cells walled off. */
export function puzzles(): fc.Arbitrary<Maze> {
  const moved = fc.option(fc.tuple(fc.nat(), fc.array(fc.nat(), { minLength: 1, maxLength: 12 })), {
    freq: 2,
  });
  return fc
    .tuple(recipes(), moved, fc.oneof(fc.constant([]), fc.array(fc.nat())))
    .map(([recipe, ends, walledOff]) => {
      const maze = generateMaze(recipe);
      const cells = cellsOf(maze);
      const pick = (number: number) => cells[number % cells.length];
      const passages = maze.passages.slice();
      for (const cell of walledOff.map(pick)) {
        for (const slot of slotsOf(passages[cell])) maze.grid.close(passages, cell, slot);
      }
      return { ...maze, passages, ...(ends && { start: pick(ends[0]), goals: ends[1].map(pick) }) };
    });
}

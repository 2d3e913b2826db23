import { expect } from 'vitest';
import { flood, UNREACHED } from '../../core/distances.ts';
import { InputError } from '../../core/errors.ts';
import { slotsOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';

/** Everything that makes a maze what it is, for comparing. */
export function essence({ grid, passages, start, goals }: Maze) {
  const { mask, crossings, ...outline } = grid.plan;
  return {
    ...outline,
    mask: mask?.join(''),
    crossings: crossings?.join(''),
    passages: passages.join(),
    start,
    goals,
  };
}

/** The fewest moves to a goal, or null. */
export function movesOf(maze: Maze) {
  const moves = flood(maze, maze.goals).distances[maze.start];
  return moves === UNREACHED ? null : moves;
}

function assertValid({ grid, passages, start, goals }: Maze) {
  const twoWay = (open: number, cell: number) =>
    slotsOf(open).every(
      (slot) =>
        slotsOf(grid.around(cell)).includes(slot) &&
        slotsOf(passages[grid.neighbour(cell, slot)]).includes(grid.back(cell, slot)),
    );
  expect({
    size: passages.length,
    ends: goals.length > 0 && [start, ...goals].every((cell) => grid.has(cell)),
    twoWay: passages.every(twoWay),
  }).toEqual({ size: grid.size, ends: true, twoWay: true });
}

/** Whatever the input, the only outcomes are a valid maze and a one-line `InputError`. True for a maze. */
export function assertOpensOrRefuses(open: () => Maze) {
  let maze;
  try {
    maze = open();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).not.toMatch(/\n|undefined/);
    return false;
  }
  assertValid(maze);
  return true;
}

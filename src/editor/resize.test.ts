import { expect, test } from 'vitest';
import { checkPlan } from '../core/grid/crossings.ts';
import { hasSlot, slotsOf } from '../core/grid/slots.ts';
import { checkPuzzle } from '../core/rules/table.ts';
import { packMaze, unpackMaze } from '../formats/maze/packed.ts';
import { mazeOf, SHAPES } from '../game/testing.ts';
import { applyEdits, survey } from './edits.ts';
import { freshSheet, resize } from './resize.ts';

const size = (columns, rows = columns) => ({ columns, rows });
const RECIPES = [
  ...SHAPES.map((shape) => ({ shape, terrain: 50 })),
  { weave: 100 },
  { mask: 'heart' },
  { rules: 'keys' },
  { rules: 'minotaur', challenge: 0 },
];

test.each(RECIPES)('growing and cutting back gives the same maze: %o', (recipe) => {
  const maze = mazeOf({ size: 8, ...recipe });
  const grown = resize(maze, size(13));
  expect(survey(grown).unreachable).toHaveLength(0);
  expect(packMaze(resize(grown, size(8)))).toBe(packMaze(maze));
});

test.each(RECIPES)('a cut maze is a valid one: %o', (recipe) => {
  const maze = mazeOf({ size: 8, ...recipe });
  for (const side of [7, 6, 5, 4, 3]) {
    const cut = resize(maze, size(side));
    const { grid, passages, start, goals } = cut;
    checkPlan(grid.plan);
    checkPuzzle(cut);
    expect(unpackMaze(packMaze(cut)).passages).toEqual(passages);
    expect([start, ...goals].every((cell) => grid.has(cell))).toBe(true);
    expect(goals).not.toContain(start);
    for (const cell of passages.keys()) {
      for (const slot of slotsOf(passages[cell])) {
        expect(hasSlot(passages[grid.neighbour(cell, slot)], grid.back(cell, slot))).toBe(true);
      }
    }
  }
});

test('ends keep their row and column, or go to the nearest cell', () => {
  const maze = applyEdits(mazeOf({ size: 4, ends: 'corners' }), [{ does: 'move-start', cell: 5 }]);
  expect(resize(maze, size(6, 4))).toMatchObject({ start: 7, goals: [21] });
  expect(resize(maze, size(3, 2))).toMatchObject({ start: 4, goals: [5] });
  expect(freshSheet(maze, size(6, 5))).toMatchObject({ start: 0, goals: [29] });
});

test('a size that the rules or the mask cannot take is refused', () => {
  expect(() => resize(mazeOf({ size: 6, rules: 'minotaur' }), size(61))).toThrow('at most 3,600');
  expect(() => resize(mazeOf({ size: 20, mask: 'heart' }), size(2, 1))).toThrow('no room');
});

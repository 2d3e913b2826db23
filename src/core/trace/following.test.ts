import { expect, test } from 'vitest';
import * as lessons from '../../messages/en/index.ts';
import { generateMaze } from '../generate.ts';
import { slotsOf } from '../grid/slots.ts';
import { idsOf } from '../options.ts';
import { readRecipe } from '../recipe.ts';
import { solveMaze } from '../solve.ts';
import { solvers } from '../solvers/table.ts';
import { Cursor } from './cursor.ts';
import { leadUp } from './lead-up.ts';
import { listing } from './listing.ts';
import { standingAt } from './nesting.ts';
import { prepareTimeline } from './prepare.ts';
import { Recorder } from './recorder.ts';
import { setColoursAt, setsAt } from './sets.ts';
import { wordingOf } from './wording.ts';

function recorded(input, solver?) {
  const recorder = new Recorder();
  const maze = generateMaze(readRecipe({ seed: 'fox', ...input }), solver ? undefined : recorder);
  if (solver) solveMaze(maze, { solver }, recorder);
  return new Cursor(maze.grid, prepareTimeline(maze.grid, recorder.finish()));
}

function* everyStep(cursor, stride = 1) {
  for (let position = 1; position <= cursor.length; position += stride) {
    cursor.seek(position);
    yield cursor.step;
  }
}

test.each([
  { size: '12x8' },
  { size: 9, shape: 'hex', cut: 'cross' },
  { size: 9, shape: 'triangle' },
  { size: 5, shape: 'circle' },
  { size: 10, weave: 60 },
  { size: 14, algo: 'hybrid', chamber: 4 },
])('the regions that a division shows are those of its stack: %o', (input) => {
  const cursor = recorded({ algo: 'division', ...input });
  const { grid } = cursor.board;
  const cells = grid.cellsIn(grid.bounds);
  let top;
  for (const step of everyStep(cursor)) {
    if (!step.script.regions) continue;
    const standing = (cell) => standingAt(cursor.timeline.nesting, cell, cursor.position);
    const stack = listing(cursor);
    const waiting = cells.filter((cell) => typeof standing(cell) === 'number');
    expect(waiting.length).toBe(stack.reduce((sum, { value }) => sum + value, 0));
    const depths = stack.map(({ cell }) => standing(cell));
    expect(depths).toEqual(depths.toSorted((a, b) => b - a));
    if (step.line.name === 'pop') {
      expect(cells.filter((cell) => standing(cell) === 'inHand')).toHaveLength(top.value);
      expect(standing(top.cell)).toBe('inHand');
    }
    [top] = stack;
  }
});

test.each([
  [{ size: '12x8', algo: 'kruskal' }, 1],
  [{ size: 12, algo: 'kruskal', shape: 'hex' }, 3],
  [{ size: 12, algo: 'eller' }, 1],
  [{ size: 12, algo: 'tiled', block: 3, inner: 'kruskal' }, 3],
  [{ size: 100, algo: 'kruskal' }, 997],
])('sets side by side differ among twelve colours: %o', (input, stride) => {
  const cursor = recorded(input);
  const { grid } = cursor.board;
  for (const _ of everyStep(cursor, stride)) {
    const [setOf, colourOf] = [setsAt(cursor), setColoursAt(cursor)];
    const clashes = (cell) =>
      slotsOf(grid.around(cell))
        .map((slot) => grid.neighbour(cell, slot))
        .some((next) => setOf(next) !== setOf(cell) && colourOf(next) % 12 === colourOf(cell) % 12);
    if (setOf) expect(grid.cellsIn(grid.bounds).filter(clashes)).toEqual([]);
  }
});

const ledBy = (cursor) => leadUp(cursor, wordingOf(lessons, cursor.step.script));

test('a backtrack lights its loop and the test that failed, but not the other branch', () => {
  const cursor = recorded({ size: 8 }, 'dfs');
  for (const step of everyStep(cursor)) if (step.line.backtrack) break;
  expect(ledBy(cursor)).toEqual(new Set(['loop', 'look']));
});

test.each(idsOf(solvers))('every line of %s that makes no step lights with some step', (solver) => {
  const cursor = recorded({ size: 6 }, solver);
  const dark = new Set();
  for (const { script } of cursor.timeline.trace.phases) {
    const { lines } = wordingOf(lessons, script);
    for (const name in lines) if (!lines[name].says) dark.add(`${script.id}.${name}`);
  }
  for (const { script } of everyStep(cursor)) {
    for (const name of ledBy(cursor)) dark.delete(`${script.id}.${name}`);
  }
  expect([...dark]).toEqual([]);
});

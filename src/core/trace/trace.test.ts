import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flood } from '../distances.ts';
import { generateMaze } from '../generate.ts';
import { generators } from '../generators/table.ts';
import { hasSlot } from '../grid/slots.ts';
import { idsOf } from '../options.ts';
import { readRecipe } from '../recipe.ts';
import { solveMaze } from '../solve.ts';
import { solvers } from '../solvers/table.ts';
import { cellsOf, puzzles } from '../solvers/testing.ts';
import { mazeOf, recipes } from '../testing.ts';
import { english } from '../../library/english.ts';
import { prepareTimeline } from './prepare.ts';
import { wordingOf } from './wording.ts';
import { nextBacktrack } from './backtracks.ts';
import { Mark } from './board.ts';
import { Cursor } from './cursor.ts';
import { listing } from './listing.ts';
import { Recorder } from './recorder.ts';
import { setsAt } from './sets.ts';
import { stepAt } from './trace.ts';

function carving(recipe) {
  const recorder = new Recorder();
  const maze = generateMaze(recipe, recorder);
  return { maze, cursor: cursorOn(maze, recorder) };
}

function searching(maze, solver) {
  const recorder = new Recorder();
  const solution = solveMaze(maze, { solver }, recorder);
  return { maze, solution, cursor: cursorOn(maze, recorder) };
}

function cursorOn({ grid }, recorder) {
  return new Cursor(grid, prepareTimeline(grid, recorder.finish()));
}

/** All that a view can show of a position. */
function snapshot(cursor) {
  const { cells, passages, head } = cursor.board;
  const counts = [...Object.values(Mark).map((mark) => cursor.marked(mark)), cursor.listed];
  const backtracks = cursor.count((line) => line.backtrack);
  return [cells, passages, head, counts, backtracks, cursor.value].join(' ');
}

function check(holds, fault, { position, step }) {
  if (!holds) throw new Error(`step ${position}, "${step?.line.name}": ${fault}`);
}

/** Steps through a trace beside a plain model of its list, and returns the list's peak size. */
function expectTrueToItsScript(cursor) {
  const { trace } = cursor.timeline;
  const list = new Map();
  let [valuesSeen, peak] = [0, 0];
  for (let index = 0; index < cursor.length; index++) {
    const { script, line, cell, slot } = stepAt(trace, index);
    const wasOpen = hasSlot(cursor.board.passages[cell], slot);
    cursor.seek(index + 1);
    const says = wordingOf(english, cursor.step.script).lines[line.name].says?.('', '{value}');
    check(says, 'has no sentence', cursor);
    check(line.valued || !says.includes('{value}'), 'speaks of a missing value', cursor);
    check(!line.wall || wasOpen === (line.wall === 'close'), 'does not move its wall', cursor);
    const value = line.valued ? trace.values[valuesSeen++] : undefined;
    check(cursor.value === value, 'shows another value', cursor);

    if (line.list) list.delete(cell);
    if (line.list === 'add') list.set(cell, { cell, value });
    check(cursor.listed === list.size, 'miscounts the list', cursor);
    peak = Math.max(peak, list.size);
    if (!script.list || index % 5 !== 0) continue;
    const entries = [...list.values()];
    if (script.list.order !== 'oldest') entries.reverse();
    if (script.list.order === 'lowest') entries.sort((a, b) => a.value - b.value);
    const shown = JSON.stringify(listing(cursor, 6));
    check(shown === JSON.stringify(entries.slice(0, 6)), `lists ${shown}`, cursor);
  }
  expect(trace.values).toHaveLength(valuesSeen);
  return peak;
}

function expectSeekingToEqualStepping(cursor) {
  const stride = Math.ceil(cursor.length / 20) || 1;
  const stepped = new Map([[0, snapshot(cursor)]]);
  while (cursor.position < cursor.length) {
    cursor.seek(cursor.position + 1);
    if (cursor.position % stride === 0) stepped.set(cursor.position, snapshot(cursor));
  }
  while (cursor.position > 0) {
    cursor.seek(cursor.position - 1);
    if (stepped.has(cursor.position)) expect(snapshot(cursor)).toBe(stepped.get(cursor.position));
  }
  const positions = [...stepped.keys()];
  for (const nth of positions.keys()) {
    const position = positions[(nth * 23) % positions.length];
    cursor.seek(position);
    expect(snapshot(cursor)).toBe(stepped.get(position));
  }
}

describe.each(idsOf(generators))('a trace of %s', (algo) => {
  const samples = fc.sample(recipes({ algo }, 8), { seed: 1, numRuns: 10 });

  it('replays to exactly the plain maze', () => {
    for (const recipe of samples) {
      const plain = generateMaze(recipe);
      const { maze, cursor } = carving(recipe);
      cursor.seek(cursor.length);
      expect(String(cursor.board.passages)).toBe(String(plain.passages));
      expect([maze.start, maze.goals]).toEqual([plain.start, plain.goals]);
    }
  });

  it('looks the same at a step however it got there, back to the start', () => {
    for (const recipe of samples) expectSeekingToEqualStepping(carving(recipe).cursor);
  });

  it('has walls, values and a list that agree with its script', () => {
    for (const recipe of samples) expectTrueToItsScript(carving(recipe).cursor);
  });
});

describe.each(idsOf(solvers))('a trace of solving by %s', (solver) => {
  const samples = fc.sample(puzzles(), { seed: 2, numRuns: 25 });

  it('gives the plain result, and ends with just the path threaded and the head on the goal', () => {
    for (const maze of samples) {
      const { solution, cursor } = searching(maze, solver);
      expect(solution).toEqual(solveMaze(maze, { solver }));
      cursor.seek(cursor.length);
      expect(maze.grid.cellCount - cursor.marked(Mark.None)).toBe(solution.visited);
      if (!solution.path) continue;
      expect(cursor.board.thread()).toEqual(solution.path);
      expect(cursor.marked(Mark.Thread)).toBe(solution.path.length);
    }
  });

  it('looks the same at a step however it got there, back to the start', () => {
    for (const maze of samples.slice(0, 8)) {
      expectSeekingToEqualStepping(searching(maze, solver).cursor);
    }
  });

  it('has values and a list that agree with its script and its peak', () => {
    for (const maze of samples) {
      const { solution, cursor } = searching(maze, solver);
      expect(expectTrueToItsScript(cursor)).toBe(solution.peak);
    }
  });

  it('takes from its list the entry that stood first', () => {
    const { cursor } = searching(mazeOf({ size: 12, openings: 30 }), solver);
    while (cursor.position < cursor.length) {
      const [first] = listing(cursor, 1);
      cursor.seek(cursor.position + 1);
      if (cursor.step.line.list === 'remove') expect(cursor.step.cell).toBe(first.cell);
    }
  });
});

describe('the next backtrack', () => {
  it('visits the first step of each run of backtracks', () => {
    const { cursor } = carving(readRecipe({ seed: 'fox' }));
    const letters = Array.from({ length: cursor.length }, (_, index) =>
      stepAt(cursor.timeline.trace, index).line.backtrack ? 'b' : '-',
    );
    const runs = [...letters.join('').matchAll(/b+/g)].map(({ index }) => index + 1);
    expect(runs.length).toBeGreaterThan(3);
    for (const position of runs) {
      expect(nextBacktrack(cursor)).toBe(position);
      cursor.seek(position);
    }
    expect(nextBacktrack(cursor)).toBeUndefined();
  });

  it('is nowhere in a search that never backtracks', () => {
    expect(nextBacktrack(searching(mazeOf(), 'bfs').cursor)).toBeUndefined();
  });
});

describe('sets', () => {
  it.each(['kruskal', 'eller'])('of %s are the cells joined so far, at any step', (algo) => {
    const { maze, cursor } = carving(readRecipe({ seed: 'fox', size: 7, algo }));
    const cells = cellsOf(maze);
    for (let position = cursor.length; position > 0; position -= 3) {
      cursor.seek(position);
      const leaders = cells.map(setsAt(cursor));
      const lowestJoined = cells.map((cell) => Math.min(...flood(cursor.board, [cell]).order));
      expect(leaders.map((leader) => leaders.indexOf(leader))).toEqual(lowestJoined);
    }
  });

  it('are absent where the algorithm has none', () => {
    const { cursor } = carving(readRecipe({ seed: 'fox' }));
    cursor.seek(20);
    expect(setsAt(cursor)).toBeUndefined();
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flood, UNREACHED } from '../distances.ts';
import { generateMaze } from '../generate.ts';
import { generators } from '../generators/table.ts';
import { slotsOf } from '../grid/slots.ts';
import { idsOf } from '../options.ts';
import { solveMaze } from '../solve.ts';
import { assertValidPath, mazeOf, PERFECT, recipes } from '../testing.ts';
import { MOST_STEPS, Recorder } from '../trace/recorder.ts';
import { solvers } from './table.ts';
import { cellsOf, puzzles } from './testing.ts';

const everySolver = idsOf(solvers);

function expectRightAnswer(maze, solver) {
  const fewestMoves = flood(maze, maze.goals).distances[maze.start];
  const { path, gaveUp } = solveMaze(maze, { solver });
  if (gaveUp) expect([solver, path]).toEqual(['wall-follower', null]);
  else if (fewestMoves === UNREACHED) expect(path).toBeNull();
  else assertValidPath(maze, path);
  if (path && solvers[solver].shortest) expect(path).toHaveLength(fewestMoves + 1);
}

describe.each(idsOf(generators))('on %s mazes of any shape and mask', (algo) => {
  it('every solver finds a path, and the shortest if it says so', () => {
    const property = fc.property(recipes({ algo }), (recipe) => {
      const maze = generateMaze(recipe);
      for (const solver of everySolver) expectRightAnswer(maze, solver);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('every solver finds the one path of a perfect maze', () => {
    const property = fc.property(recipes({ algo, ...PERFECT }), (recipe) => {
      const maze = generateMaze(recipe);
      const paths = everySolver.map((solver) => solveMaze(maze, { solver }).path);
      assertValidPath(maze, paths[0]);
      expect(new Set(paths.map(String)).size).toBe(1);
    });
    fc.assert(property, { seed: 2, numRuns: 10 });
  });
});

describe.each(everySolver)('%s', (solver) => {
  const awkward = puzzles();

  it('is right with many goals, walled-off cells and no path', () => {
    const property = fc.property(awkward, (maze) => expectRightAnswer(maze, solver));
    fc.assert(property, { seed: 3, numRuns: 100 });
  });

  it('gives the same result every time and leaves the maze unchanged', () => {
    const maze = mazeOf({ size: 20, loops: 50 });
    const passages = maze.passages.slice();
    expect(solveMaze(maze, { solver })).toEqual(solveMaze(maze, { solver }));
    expect(maze.passages).toEqual(passages);
  });

  it('crosses an open room', () => {
    const maze = mazeOf({ size: 30, openings: 100 });
    assertValidPath(maze, solveMaze(maze, { solver }).path);
  });

  it('stays where it is when the start is a goal', () => {
    expect(solveMaze(mazeOf(), { solver, from: 7, to: 7 }).path).toEqual([7]);
  });

  it('says that there is no path, without giving up, where there is no goal', () => {
    const { path, gaveUp } = solveMaze({ ...mazeOf(), goals: [] }, { solver });
    expect([path, gaveUp]).toEqual([null, undefined]);
  });

  it('takes thousands of goals', () => {
    const maze = mazeOf({ size: 80 });
    expectRightAnswer({ ...maze, goals: cellsOf(maze).slice(3200) }, solver);
  });
});

describe('the wall follower', () => {
  const room = mazeOf({ size: 5, openings: 100 });

  it('gives up on a goal on an island, and says why', () => {
    const { path, gaveUp } = solveMaze(room, { solver: 'wall-follower', to: 12 });
    expect(path).toBeNull();
    expect(gaveUp.code).toBe('search.island');
  });

  it('keeps the wall on its left', () => {
    expect(solveMaze(room, { solver: 'wall-follower' }).path).toEqual([
      0, 1, 2, 3, 4, 9, 14, 19, 24,
    ]);
  });

  it('does not give up once it has seen all that can be reached', () => {
    const maze = mazeOf();
    const passages = maze.passages.slice();
    for (const slot of slotsOf(passages[99])) maze.grid.close(passages, 99, slot);
    const solution = solveMaze({ ...maze, passages }, { solver: 'wall-follower' });
    expect([solution.path, solution.gaveUp]).toEqual([null, undefined]);
  });
});

describe('iterative deepening', () => {
  it('refuses a maze past its limit', () => {
    expect(() => solveMaze(mazeOf({ size: 81 }), { solver: 'iddfs' })).toThrow(
      'iddfs takes at most 6,400 cells, and this maze has 6,561',
    );
  });

  it('has a limit at which its worst case, one corridor, still fits a recording', () => {
    const recorder = new Recorder();
    solveMaze(mazeOf({ size: '1x200' }), { solver: 'iddfs' }, recorder);
    const scale = solvers.iddfs.mostCells / 200;
    expect(recorder.finish().steps.length * scale * scale).toBeLessThan(MOST_STEPS);
  });
});

it('A* goes straight across an open room', () => {
  const { visited } = solveMaze(mazeOf({ size: 100, openings: 100 }), { solver: 'astar' });
  expect(visited).toBeLessThan(600);
});

it('depth-first search solves a million cells without overflowing the call stack', () => {
  const maze = mazeOf({ size: 1000 });
  expect(solveMaze(maze).path.at(-1)).toBe(maze.goals[0]);
});

it('names a start or goal that is not a cell of the maze', () => {
  const maze = mazeOf({ size: 20, mask: 'heart' });
  expect(() => solveMaze(maze, { from: 0 })).toThrow(/start is inside a wall/);
  expect(() => solveMaze(maze, { to: 400 })).toThrow(/goal is inside a wall or outside/);
});

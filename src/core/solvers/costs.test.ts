import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../editor/edits.ts';
import { shapes } from '../grid/shapes.ts';
import { slotsOf } from '../grid/slots.ts';
import { EAST, SOUTH } from '../grid/square.ts';
import { generateMaze } from '../generate.ts';
import { idsOf } from '../options.ts';
import { solveMaze } from '../solve.ts';
import { mazeOf, recipes } from '../testing.ts';
import { Cursor } from '../trace/cursor.ts';
import { listing } from '../trace/listing.ts';
import { prepareTimeline } from '../trace/prepare.ts';
import { Recorder } from '../trace/recorder.ts';
import { scorer } from '../trace/scores.ts';
import { solvers } from './table.ts';
import { cellsOf } from './testing.ts';
import { heuristicOption, isAdmissible } from './tuning.ts';

/** The moves from a cell, each with its length. A diagonal is a corner reached both ways round. */
function movesFrom({ grid, passages }, cell, diagonal) {
  const beside = (from) => slotsOf(passages[from]).map((slot) => grid.neighbour(from, slot));
  const twoAway = beside(cell).flatMap(beside);
  const corners = twoAway.filter((other, at) => other !== cell && twoAway.indexOf(other) < at);
  return [
    ...beside(cell).map((next) => [next, 1]),
    ...(diagonal ? corners.map((next) => [next, Math.SQRT2]) : []),
  ];
}

/** Bellman-Ford, which shares nothing with the solvers. */
function leastCost(maze, diagonal = false) {
  const least = new Map([[maze.start, 0]]);
  for (const waiting = [maze.start]; waiting.length > 0;) {
    const cell = waiting.shift();
    for (const [next, length] of movesFrom(maze, cell, diagonal)) {
      const cost = least.get(cell) + length * (maze.costs?.[next] ?? 1);
      if (cost >= (least.get(next) ?? Infinity) - 1e-9) continue;
      least.set(next, cost);
      waiting.push(next);
    }
  }
  return Math.min(...maze.goals.map((goal) => least.get(goal) ?? Infinity));
}

function walkedCost(maze, path, diagonal = false) {
  return path.slice(1).reduce((sum, cell, at) => {
    const [, length] = movesFrom(maze, path[at], diagonal).find(([next]) => next === cell);
    return sum + length * (maze.costs?.[cell] ?? 1);
  }, 0);
}

/** Mazes with loops, one goal or many, and terrain from a recipe or of any cost. */
function terrains(fixed) {
  const parts = [
    recipes({ ...fixed, openings: 60, terrain: 40 }),
    fc.option(
      fc.array(fc.oneof(fc.integer({ min: 1, max: 4 }), fc.constant(65_535)), { minLength: 7 }),
      { freq: 2 },
    ),
    fc.oneof(fc.constant([]), fc.array(fc.nat(), { maxLength: 14, size: 'max' })),
  ];
  return fc.tuple(...parts).map(([recipe, pattern, more]) => {
    const maze = generateMaze(recipe);
    const cells = cellsOf(maze);
    const costs = maze.costs.map((cost, cell) => pattern?.[cell % pattern.length] ?? cost);
    return {
      ...maze,
      costs,
      goals: [...maze.goals, ...more.map((at) => cells[at % cells.length])],
    };
  });
}

describe.each(idsOf(shapes))('on %s cells', (shape) => {
  it('every solver states the cost of its path, and those that mind costs find the least', () => {
    const property = fc.property(terrains({ shape }), (maze) => {
      const least = leastCost(maze);
      for (const solver of idsOf(solvers)) {
        const { path, cost } = solveMaze(maze, { solver });
        expect(cost).toBe(path && walkedCost(maze, path));
        if (solvers[solver].mindsCosts) expect(cost).toBe(least);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('a recipe lays its share of terrain, and leaves the walls as they were', () => {
    const [plain, maze] = [0, 35].map((terrain) => mazeOf({ shape, size: 12, terrain }));
    expect(plain.costs).toBeUndefined();
    expect(maze.passages).toEqual(plain.passages);
    expect(maze.costs.filter((cost) => cost > 1)).toHaveLength(Math.ceil(0.35 * maze.grid.size));
    expect(new Set(maze.costs)).toEqual(new Set([1, 3, 8]));
  });
});

it('A* finds the least cost wherever it is said to, and elsewhere stays within its weight', () => {
  const tunings = fc.record({
    heuristic: fc.constantFrom(...heuristicOption.choices),
    weight: fc.constantFrom(0, 0.5, 1, 1, 1.5, 4),
    diagonal: fc.boolean(),
  });
  const property = fc.property(terrains({ shape: 'square', weave: 0 }), tunings, (maze, tuning) => {
    const least = leastCost(maze, tuning.diagonal);
    const costBy = (solver) => {
      const { path, cost } = solveMaze(maze, { solver, ...tuning });
      expect(cost).toBeCloseTo(walkedCost(maze, path, tuning.diagonal), 6);
      return cost;
    };
    expect(costBy('dijkstra')).toBeCloseTo(least, 6);
    const bound = isAdmissible(maze, tuning) ? 1 : tuning.weight * Math.SQRT2;
    expect(costBy('astar')).toBeLessThan(least * bound + 1e-6);
    for (const solver of ['bfs', 'greedy']) expect(costBy(solver)).toBeGreaterThan(least - 1e-6);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

it('a straight-line heuristic allows for tunnels', () => {
  const property = fc.property(terrains({ shape: 'square', weave: 100 }), (maze) => {
    expect(solveMaze(maze, { solver: 'astar', heuristic: 'euclidean' }).cost).toBe(leastCost(maze));
  });
  fc.assert(property, { seed: 3, numRuns: 30 });
});

it('says when A* may miss the cheapest path', () => {
  const room = mazeOf({ openings: 100 });
  expect(isAdmissible(room, { diagonal: true })).toBe(true);
  expect(isAdmissible(room, { diagonal: true, heuristic: 'manhattan' })).toBe(false);
  expect(isAdmissible(room, { weight: 1.1 })).toBe(false);
  expect(isAdmissible(mazeOf({ terrain: 100 }), { weight: 3 })).toBe(true);
});

describe('a diagonal move', () => {
  const room = mazeOf({ size: 2, openings: 100 });
  const across = (maze) => solveMaze(maze, { solver: 'astar', diagonal: true });

  it('crosses an open corner', () => {
    expect(across(room)).toMatchObject({ path: [0, 3], cost: Math.SQRT2 });
  });

  it.each([
    { does: 'exclude', cell: 1 },
    { does: 'exclude', cell: 2 },
    { does: 'close', cell: 0, slot: EAST },
    { does: 'close', cell: 0, slot: SOUTH },
    { does: 'close', cell: 1, slot: SOUTH },
    { does: 'close', cell: 2, slot: EAST },
  ])('cuts no corner after %o', (edit) => {
    expect(across(applyEdits(room, [edit])).cost).toBe(2);
  });

  it('leaves no tie to rounding, so A* goes straight across a room', () => {
    expect(across(mazeOf({ size: '100x60', openings: 100 })).visited).toBeLessThan(600);
  });

  it('is refused with a reason where it cannot be made', () => {
    expect(() => across(mazeOf({ shape: 'hex' }))).toThrow('need square cells');
    expect(() => across(mazeOf({ weave: 100 }))).toThrow('without bridges');
    expect(() => across(mazeOf({ rules: 'ice', size: 5 }))).toThrow('under rules');
    expect(() => solveMaze(room, { diagonal: true })).toThrow('bfs, dijkstra, astar, greedy');
  });
});

it('a replay with diagonals shows the scores that the heap holds, forwards and back', () => {
  const maze = mazeOf({ size: 12, openings: 80, terrain: 40, ends: 'random' });
  const options = { solver: 'astar', diagonal: true, weight: 1.5 };
  const recorder = new Recorder();
  const { path, cost } = solveMaze(maze, options, recorder);
  const cursor = new Cursor(maze.grid, prepareTimeline(maze.grid, recorder.finish()));
  const scoresOf = scorer(maze, options, cursor);
  cursor.seek(cursor.length);
  expect(cursor.board.thread()).toEqual(path);
  expect(scoresOf(path.at(-1))).toMatchObject({ parent: path.at(-2), moves: path.length - 1 });
  expect(scoresOf(path.at(-1)).g).toBeCloseTo(cost);
  for (let position = cursor.length - path.length; position >= 0; position--) {
    cursor.seek(position);
    for (const { cell, value } of listing(cursor)) {
      expect(scoresOf(cell).g + scoresOf(cell).h).toBeCloseTo(value);
    }
  }
  expect(scoresOf(maze.start)).toBeUndefined();
});

it('terrain is refused under rules', () => {
  expect(() => mazeOf({ terrain: 10, rules: 'keys' })).toThrow('terrain does not go with rules');
});

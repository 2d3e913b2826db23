import { describe, expect, test } from 'vitest';
import { Grid } from '../../grid/grid.ts';
import { fewestByForce } from '../../puzzles/testing.ts';
import { lineAlong, shortestLine, soundMoves } from '../../rules/lines.ts';
import { rulesOf } from '../../rules/table.ts';
import { solveMaze } from '../../solve.ts';
import { mazeOf } from '../../testing.ts';
import { Cursor } from '../../trace/cursor.ts';
import { listing } from '../../trace/listing.ts';
import { prepareTimeline } from '../../trace/prepare.ts';
import { Recorder } from '../../trace/recorder.ts';
import { solvers } from '../table.ts';

const able = Object.keys(solvers).filter((id) => solvers[id].overStates);

/** An open board, from its first cell, with pieces as `[kind, cell, pair]`. */
function board(columns, rows, rules, goals, ...pieces) {
  const grid = new Grid({ shape: 'square', columns, rows });
  const puzzle = { rules, pieces: pieces.map(([kind, cell, pair = 0]) => ({ kind, cell, pair })) };
  return { grid, passages: grid.openField(), start: 0, goals, puzzle };
}

describe.each(['keys', 'ice', 'minotaur'])('under %s', (id) => {
  const mazes = [1, 2, 3].map((seed) => mazeOf({ seed, rules: id, size: '6x6', challenge: 40 }));

  test.each(able)('%s wins by the rules, in the fewest moves if it says so', (solver) => {
    for (const maze of mazes) {
      const { path } = solveMaze(maze, { solver });
      const line = lineAlong(rulesOf(maze), path);
      expect(line).toHaveLength(path.length);
      expect(rulesOf(maze).isWon(line.at(-1))).toBe(true);
      if (solvers[solver].shortest) expect(path.length - 1).toBe(fewestByForce(maze));
    }
  });

  test.each(able)('%s replays both ways, and its list is as long as it counts', (solver) => {
    const [maze] = mazes;
    const recorder = new Recorder();
    const { path, peak } = solveMaze(maze, { solver }, recorder);
    const cursor = new Cursor(maze.grid, prepareTimeline(maze.grid, recorder.finish()));
    const look = (position) => {
      cursor.seek(position);
      expect(listing(cursor)).toHaveLength(cursor.listed);
      return { cells: [...cursor.board.cells], line: cursor.line, listed: cursor.listed };
    };
    const positions = Array.from({ length: cursor.length + 1 }, (_, position) => position);
    const forwards = positions.map(look);
    expect(forwards.at(-1).line.map((state) => rulesOf(maze).cellOf(state))).toEqual(path);
    expect(Math.max(...forwards.map(({ listed }) => listed))).toBe(peak);
    expect(positions.toReversed().map(look).reverse()).toEqual(forwards);
  });
});

test('every other solver says why it cannot', () => {
  const maze = board(3, 3, 'ice', [8]);
  for (const solver of Object.keys(solvers).filter((id) => !able.includes(id))) {
    expect(() => solveMaze(maze, { solver })).toThrow(/under rules/);
  }
});

test('a goal stops a slide, which is one entry of the path', () => {
  expect(solveMaze(board(5, 1, 'ice', [3]), { solver: 'bfs' }).path).toEqual([0, 3]);
});

test('the Minotaur still moves after the goal is reached', () => {
  expect(solveMaze(board(5, 1, 'minotaur', [1], ['minotaur', 3])).path).toBeNull();
  expect(solveMaze(board(5, 1, 'minotaur', [1], ['minotaur', 4]), { solver: 'bfs' }).path).toEqual([
    0, 1,
  ]);
});

test('without a goal the last key wins, and a door without a key stays shut', () => {
  const keys = [
    ['key', 1, 25],
    ['door', 2, 25],
    ['key', 3, 0],
  ];
  expect(solveMaze(board(5, 1, 'keys', [], ...keys), { solver: 'astar' }).path).toEqual([
    0, 1, 2, 3,
  ]);
  expect(solveMaze(board(3, 1, 'keys', [2], ['door', 1])).path).toBeNull();
});

test('a line is sound up to its last state that can be won', () => {
  const rules = rulesOf(mazeOf({ seed: 'a', rules: 'minotaur', size: '6x6' }));
  const line = shortestLine(rules).slice(0, 4);
  expect(soundMoves(rules, line)).toBe(3);
  const caught = rules.pieces(rules.start)[0].cell * 4097;
  expect(rules.isLost(caught)).toBe(true);
  expect(soundMoves(rules, [...line, caught])).toBe(3);
  expect(soundMoves(rules, [caught])).toBeUndefined();
});

import { describe, expect, it } from 'vitest';
import {
  generate,
  generateSteps,
  InputError,
  parseMaze,
  solve,
  solveSteps,
  statistics,
  toGraph,
  toSvg,
} from '../index.ts';

describe.each(['keys', 'ice', 'minotaur'])('the library under %s', (rules) => {
  const recipe = { seed: 'fox', size: 6, rules, challenge: 30 };
  const maze = generate(recipe);

  it('solves, measures and takes its own paths back', () => {
    expect(solve(maze, { solver: 'astar' }).path).toHaveLength(statistics(maze).solutionLength + 1);
    const { path } = solve(maze);
    expect(toGraph(maze, path)).toMatchObject({ rules, path });
    expect(() => solve(maze, { solver: 'tremaux' })).toThrow('under rules');
  });

  it('takes other ends, and the paths between them', () => {
    const taken = maze.puzzle.pieces.map(({ cell }) => cell);
    for (let from = 0; from < 36; from++) {
      const search = () => solve(maze, { from, to: 14 }).path;
      if (taken.includes(from)) expect(search).toThrow('cannot start where');
      else expect(toSvg(maze, { path: search() })).toContain('<svg');
    }
  });

  it('records steps on real cells', () => {
    const steps = [...solveSteps(maze, { solver: 'bfs' })];
    expect(steps.every(({ cell }) => maze.grid.has(cell))).toBe(true);
    expect(steps[0]).toMatchObject({ cell: maze.start, pieces: maze.puzzle.pieces });
    expect(steps[0].says).toMatch(
      { keys: 'with no keys', ice: 'row', minotaur: 'Minotaur at' }[rules],
    );
    expect(steps[2].neighbour).toBe(maze.start);
  });

  it('records a generation that ends in the puzzle', () => {
    const recording = generateSteps(recipe);
    const cursor = recording.replay();
    cursor.seek(recording.length);
    expect(cursor.board.passages).toEqual(maze.passages);
    expect([...recording].every(({ code }) => code)).toBe(true);
  });
});

it('refuses a path through a locked door, and a puzzle that none could be', () => {
  const maze = parseMaze('######\n#a@A$#\n######', { rules: 'keys' });
  expect(() => toGraph(maze, [8, 9, 10])).toThrow('under rules=keys');
  for (const puzzle of [
    null,
    'keys',
    { rules: 'chess', pieces: [] },
    { rules: 'keys', pieces: [null] },
  ]) {
    expect(() => solve({ ...maze, puzzle })).toThrow(InputError);
  }
});

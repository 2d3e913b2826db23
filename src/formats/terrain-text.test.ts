import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveMaze } from '../core/solve.ts';
import { mazeOf, recipes } from '../core/testing.ts';
import { unlessRefused } from './refusals.ts';
import { parseMaze } from './read/parse.ts';
import { essence } from './read/testing.ts';
import { readCostTiles } from './read/tiles.ts';
import { styleOption, toText } from './write/text.ts';

const cheapest = (maze) => solveMaze(maze, { solver: 'dijkstra' });
const whole = (maze) => ({ ...essence(maze), costs: maze.costs });

/** Checks mazes against what their text reopens as, in any style and with any marks. */
function forReopened(mazes, check) {
  const styles = fc.constantFrom(...styleOption.choices);
  const marks = fc.constantFrom('none', 'path', 'reached');
  fc.assert(
    fc.property(mazes, styles, marks, fc.boolean(), (maze, style, shown, costs) => {
      fc.pre(maze.costs !== undefined);
      const { path } = cheapest(maze);
      const text = toText(maze, { style, ...(shown !== 'none' && { [shown]: path }) });
      const pasted = `My maze\r\n\r\n${text.replace(/ *\n/g, '\r\n')}`;
      check(maze, parseMaze(pasted, { costs }), style);
    }),
    { seed: 3, numRuns: 200 },
  );
}

test('cells with terrain reopen as the same cells and costs', () => {
  const mazes = recipes({ shape: 'square', weave: 0, terrain: 50 }, 9).map(mazeOf);
  forReopened(mazes, (maze, opened) => {
    expect(cheapest(opened).cost).toBe(cheapest(maze).cost);
    if (!maze.recipe.mask) expect(whole(opened)).toEqual(whole(maze));
  });
});

test('tiles with any costs reopen as the same tiles and costs', () => {
  const cost = fc.constantFrom(0, 0, 1, 1, 2, 3, 9, 10, 65_535);
  const mazes = fc
    .tuple(fc.integer({ min: 1, max: 5 }), fc.array(cost, { minLength: 5, maxLength: 20 }))
    .map(([columns, costs]) => [columns, costs.slice(costs.length % columns)])
    .filter(([, costs]) => costs.filter(Boolean).length > 1)
    .map(([columns, costs]) => ({
      ...readCostTiles(columns, Uint16Array.from(costs)),
      start: costs.findLastIndex(Boolean),
      goals: [costs.findIndex(Boolean)],
    }));
  forReopened(mazes, (maze, opened, style) => {
    expect([opened.costs, cheapest(opened)]).toEqual([maze.costs, cheapest(maze)]);
    // Lines round nothing but floor are a room of cells.
    const isRoom = /box|double/.test(style) && !maze.grid.plan.mask.includes(0);
    if (!isRoom) expect(whole(opened)).toEqual(whole(maze));
  });
});

test('a small program finds the cheapest cost from the fields of the tiles style', () => {
  const maze = mazeOf({ seed: 'fox', size: '6x3', terrain: 40, loops: 50 });
  const rows = toText(maze, { style: 'tiles' })
    .split('\n')
    .map((line) => line.split(','));
  const least = new Map();
  const walk = (x, y, spent) => {
    const field = rows[y][x];
    const cost = field[0] === 'S' ? 0 : spent + (field === ' ' ? 0 : +(/\d+/.exec(field) ?? 1));
    const name = field[0] === 'E' ? 'goal' : `${x},${y}`;
    if ('#+'.includes(field) || least.get(name) <= cost) return;
    least.set(name, cost);
    for (const step of [-1, 1]) {
      walk(x + step, y, cost);
      walk(x, y + step, cost);
    }
  };
  walk(1, 1, 0);
  expect(least.get('goal')).toBe(cheapest(maze).cost);
});

test.each([
  '5 3\n# # # # #\n# @ . E #\n# # # # #',
  '3,3,3,3\n3,S,E,3\n3,3,3,3',
  '1,1,1,1\n1,S,E,1\n1,2,1,1',
  '#####\n#S3E#\n#####',
])('other numbers are no costs: %j', (text) => {
  expect(unlessRefused(() => parseMaze(text))?.costs).toBeUndefined();
});

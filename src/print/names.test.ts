import { expect, test } from 'vitest';
import { layOut } from '../core/grid/grid.ts';
import { planOf } from '../core/recipe.ts';
import { letterWord, wordOutline } from '../formats/outline/word.ts';
import { sizeWith } from '../game/level-sizes.ts';
import { isTurned } from './fitting.ts';
import { planWorksheet } from './plan.ts';
import { words } from './testing.ts';

const plan = (recipe, options = {}) =>
  planWorksheet(words, { recipe: { seed: 'fox', ...recipe } }, options);
const named = (name) => wordOutline(letterWord(name), 'square');
function turns(sheets) {
  const [puzzle] = sheets.series.samples;
  return isTurned(sheets, puzzle, sheets.perPage, layOut(puzzle.plan));
}

test.each(['Jo', 'Alexandra', 'Maximilian', 'Konstantinopoulos', 'Anna-Lena Wolkenstein'])(
  '%s makes a book and a worksheet as they are set by default',
  (name) => {
    expect(plan(named(name), { book: true }).series.count).toBe(50);
    expect(plan(named(name)).series.count).toBe(12);
  },
);

test('a long name gets a page and lies on its side, while what has room stands upright', () => {
  const [long, short] = [plan(named('Alexandra')), plan(named('Lily'))];
  expect([long.perPage, turns(long), turns(short)]).toEqual([1, true, false]);
  expect(turns(plan({ size: '25x14' }, { count: 1, paper: '6x9' }))).toBe(false);
});

test.each(['square', 'triangle'])('on %s, a level sizes a name in whole multiples', (shape) => {
  for (const name of ['Lily', 'Zoë', 'Jo Li']) {
    const word = letterWord(name);
    const own = planOf(wordOutline(word, shape));
    for (const zoom of [1, 2, 3]) {
      const { mask } = wordOutline(word, shape, zoom);
      for (const cells of [100, 480, 3000]) {
        const [columns, rows] = sizeWith(shape, mask, cells, 1).split('x').map(Number);
        expect([columns % own.columns, rows % own.rows], `${name} ${zoom}`).toEqual([0, 0]);
      }
    }
  }
});

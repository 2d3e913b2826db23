import { expect, it } from 'vitest';
import { readRecipe } from '../core/recipe.ts';
import { kindsOf } from './mix.ts';
import { drawMoves, planMoves } from './move-list.ts';
import { planWorksheet } from './plan.ts';
import { previewPage } from './preview.ts';
import { words } from './testing.ts';

it.each([
  ['keys', 'A door opens', 'numbered key'],
  ['ice', 'The floor is ice', 'one slide'],
  ['minotaur', 'Robert Abbott', 'ring is a wait'],
])('a worksheet states the rule of %s, and how to read its answers', (rules, rule, legend) => {
  const recipe = readRecipe({ seed: 'fox', rules });
  const worksheet = planWorksheet(words, { recipe }, { count: 2, level: 'easy' });
  expect(previewPage(worksheet, 0)).toContain(rule);
  expect(previewPage(worksheet, 1)).toContain(legend);
});

it.each([1, 23, 400])('a list of %i moves has a sign for each, inside its room', (count) => {
  const moves = Array.from({ length: count }, (_, at) => at % 5);
  const list = planMoves(moves, { left: 0, top: 0, right: 250, bottom: 220 });
  const points = [];
  let rings = 0;
  const add = (x, y) => points.push([x, y]);
  const pen = { moveTo: add, lineTo: add, arc: () => rings++ };
  drawMoves({ stroke: (_, trace) => trace(pen) }, list, { x: 0, y: 0 });
  expect(rings).toBe(Math.floor(count / 5));
  expect(points).toHaveLength(5 * count - 4 * rings);
  expect(points.every(([x, y]) => x > 0 && x < list.width && y > 0 && y < list.height)).toBe(true);
  expect(list.width <= 250 && list.height < 80).toBe(true);
});

it('a mix begins with the puzzle that it was given, however large', () => {
  const recipe = readRecipe({ seed: 'fox', rules: 'keys', size: 20 });
  expect(kindsOf(recipe, { rules: ['keys', 'none'] }).at(0)).toEqual(recipe);
});

import { expect, test } from 'vitest';
import { layOut } from '../core/grid/grid.ts';
import { maskCells } from '../core/grid/masks.ts';
import { planOf } from '../core/recipe.ts';
import { redrawMask, sizeToCover } from './sizes.ts';

test.each(['hex', 'triangle'])('a figure keeps its place and proportions on %s cells', (shape) => {
  const squares = planOf({ shape: 'square', size: '40x20' });
  const plan = planOf({ shape, size: sizeToCover(shape, 40, 20) });
  const layout = layOut(plan);
  const kept = maskCells(redrawMask('disc', squares, plan), layout);
  kept.forEach((inside, cell) => {
    const { x, y } = layout.centre(cell);
    const beyondRim = Math.hypot(x - 20, y - 10) - 10;
    if (Math.abs(beyondRim) > 1) expect(inside).toBe(Number(beyondRim < 0));
  });
});

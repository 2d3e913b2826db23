import { expect, it } from 'vitest';
import { generate } from '../../index.ts';
import { withoutSlot } from '../grid/slots.ts';
import { Plain } from '../rules/plain.ts';
import { judge } from './judge.ts';

it('does not call a puzzle obvious where the rules forbid the straight way', () => {
  const field = generate({ seed: 'fox', size: '2x2', openings: 100 });
  const maze = { ...field, start: 0, goals: [1] };
  class OneWay extends Plain {
    override moves(state: number) {
      return state === 0
        ? withoutSlot(super.moves(state), maze.grid.slotTo(0, 1))
        : super.moves(state);
    }
  }
  expect(judge(maze, new OneWay(maze), [0, 2, 3, 1]).obvious).toBe(false);
  expect(judge(maze, new Plain(maze), [0, 1]).obvious).toBe(true);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slotsOf } from '../core/grid/slots.ts';
import { mazeOf } from '../core/testing.ts';
import { Run } from '../game/run.ts';
import { Tip } from './tip.ts';

const markerOf = (tip) => tip.bends().at(-1)[2];
const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

function step(run, choice) {
  const exits = slotsOf(run.maze.passages[run.cell]);
  run.move(exits[choice % exits.length], 0);
}

test('however the player moves, the marker glides without a jump and comes to rest on the head', () => {
  const turns = fc.array(fc.tuple(fc.nat(5), fc.nat(12)), { maxLength: 40 });
  const shapes = fc.constantFrom('square', 'hex', 'triangle', 'circle');
  fc.assert(
    fc.property(shapes, turns, (shape, moves) => {
      const run = new Run(mazeOf({ seed: 'tip', size: 9, shape }));
      const tip = new Tip();
      tip.advance(run.board, 0);
      const frame = () => {
        const before = markerOf(tip);
        const moving = tip.advance(run.board, 2);
        expect(gap(before, markerOf(tip))).toBeLessThan(0.9);
        return moving;
      };
      for (const [choice, frames] of moves) {
        step(run, choice);
        for (let count = 0; count <= frames; count++) frame();
      }
      while (frame());
      expect(gap(markerOf(tip), run.maze.grid.layout.centre(run.cell))).toBeCloseTo(0);
      expect(tip.loose).toEqual([run.cell]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a step that closes a loop does not walk the marker back round it', () => {
  const run = new Run(mazeOf({ seed: 'tip', size: 3, openings: 100 }));
  const tip = new Tip();
  for (const slot of [1, 2, 3]) run.move(slot, 0);
  tip.advance(run.board, Infinity);
  run.move(0, 0);
  expect(tip.advance(run.board, 1)).toBe(false);
  expect(markerOf(tip)).toEqual({ x: 0.5, y: 0.5 });
});

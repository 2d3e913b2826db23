import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Heap } from './heap.ts';

it('gives the lowest priority first, and of equals the newest, whatever the priorities', () => {
  const priorities = fc.oneof(
    fc.nat(6),
    fc.nat(80),
    fc.nat(160).map((half) => half / 2),
  );
  const actions = fc.array(fc.option(priorities, { freq: 3 }), { maxLength: 200, size: 'max' });
  const property = fc.property(actions, fc.constantFrom(0, 2 ** 40), (pushes, offset) => {
    const heap = new Heap(pushes.length);
    const model = [];
    for (const [cell, priority] of [...pushes, ...pushes.map(() => null)].entries()) {
      if (priority !== null) {
        heap.push(cell, offset + priority);
        model.unshift({ cell, priority });
        model.sort((one, other) => one.priority - other.priority);
      } else if (model.length > 0) expect(heap.pop()).toBe(model.shift().cell);
    }
    expect(heap.size).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

import { expect, it } from 'vitest';
import { Random } from '../random.ts';
import { Queue } from './queue.ts';
import { Stack } from './stack.ts';

it.each([
  ['a stack', new Stack(), 'push', 'pop', 'pop'],
  ['a queue', new Queue(), 'enqueue', 'dequeue', 'shift'],
])('%s keeps its order and peak as it grows, and once cleared', (name, list, add, take, end) => {
  const random = new Random(name, 'test');
  for (const turns of [5000, 300]) {
    const [model, taken, expected] = [[], [], []];
    let peak = 0;
    list.clear();
    for (let item = 0; item < turns; item++) {
      if (list.isEmpty || random.chance(60)) {
        list[add](item);
        peak = Math.max(peak, model.push(item));
      } else {
        taken.push(list[take]());
        expected.push(model[end]());
      }
    }
    while (!list.isEmpty) taken.push(list[take]());
    while (model.length > 0) expected.push(model[end]());
    expect(taken).toEqual(expected);
    expect(list.peak).toBe(peak);
  }
});

import { expect, test } from 'vitest';
import { specimen } from './testing/specimens.ts';
import { verdictOn } from './testing/verdict.ts';

const COUNT = Number(process.env.PICTURES ?? 30);

test(
  'nine in ten spoiled pictures are read rightly, and none wrongly',
  { timeout: 2000 * COUNT },
  () => {
    const misses = Array.from({ length: COUNT }, (_, seed) => {
      const picture = specimen(`picture ${seed}`);
      return `${verdictOn(picture)}: ${picture.label}`;
    }).filter((line) => !line.startsWith('right'));
    expect(misses.filter((line) => line.startsWith('wrong'))).toEqual([]);
    expect(misses.slice(Math.floor(COUNT / 10)), misses.join('\n')).toEqual([]);
  },
);

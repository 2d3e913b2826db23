import { encode } from 'fast-png';
import { expect, test, vi } from 'vitest';
import { descend } from '../core/distances.ts';
import { mazeOf } from '../core/testing.ts';
import { costRows } from '../formats/write/arrays.ts';
import { run } from './testing.ts';

vi.mock('../core/distances.ts', { spy: true });

test("a PNG of tiles is solved once, and its route is the solver's path", async () => {
  const tiles = costRows(mazeOf({ seed: 'fox', size: 10 })).flat();
  const data = Uint8Array.from(tiles, (cost) => 255 * cost);
  const input = encode({ width: 21, height: 21, channels: 1, data });
  const { moves, route } = JSON.parse((await run('solve - --json', { input })).out);
  expect([route.length, route[0], route.at(-1)].join(' ')).toBe(`${moves + 1} 1,1 19,19`);
  expect(descend).not.toHaveBeenCalled();
});

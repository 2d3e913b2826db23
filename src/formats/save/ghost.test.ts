import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { drawn, mazeOf, mutations, VARIETIES, wander } from '../../game/testing.ts';
import { toBase64Url } from '../encoding/base64.ts';
import { signed } from '../encoding/checksum.ts';
import { MOST_GHOST_MOVES, readGhost, writeGhost } from './ghost.ts';
import { readLink, writeLink } from '../link.ts';

const maze = mazeOf();
const moves = wander(maze, 40, (random) => random.below(400));
const text = writeGhost(moves);

const PACES = {
  steady: (random) => 120 + random.below(60),
  dashing: (random) => (random.chance(70) ? 0 : random.below(2000)),
  erratic: (random) => random.below(2 ** random.below(24)),
};

describe.each(VARIETIES)('1,500 moves on %o', (variety) => {
  const open = mazeOf({ ...variety, seed: 'x'.repeat(200), size: 12, openings: 100 });

  test.each(Object.keys(PACES))('fit in a link of 2,000 characters at a %s pace', (pace) => {
    const run = wander(open, 1500, PACES[pace]);
    const parts = writeLink(open.recipe, { ghost: writeGhost(run) });
    const link = new URL(`https://games.example.org/puzzles/clew/${parts}`);
    expect(link.href.length).toBeLessThanOrEqual(2000);

    const ghost = readGhost(readLink(link).ghost, open);
    const end = run.at(-1).time;
    expect(ghost.map(({ slot }) => slot)).toEqual(run.map(({ slot }) => slot));
    expect(ghost.at(-1).time).toBe(end);
    const lags = ghost.map(({ time }, at) => time - run[at].time);
    expect(Math.min(...lags)).toBe(0);
    expect(Math.max(...lags)).toBeLessThan(end / 1000);
  });
});

test('a ghost of the first version still reads', () => {
  expect(readGhost('1.16.6789.8.s_v08UMX48dDAA.erw2ak', drawn(2, 2, 3, [2, 0, 1, 3]))).toEqual([
    { slot: 2, time: 160 },
    { slot: 0, time: 5008 },
    { slot: 1, time: 5008 },
    { slot: 2, time: 6789 },
  ]);
});

test('a ghost survives line wrapping and the end of a sentence', () => {
  const pasted = `${text.slice(0, 30)}\r\n${text.slice(30)}).`;
  expect(readGhost(pasted, maze)).toEqual(readGhost(text, maze));
});

test('a ghost cut off anywhere says so', () => {
  for (let length = 0; length < text.length; length++) {
    expect(() => readGhost(text.slice(0, length), maze)).toThrow(/cut off/);
  }
});

test('an altered ghost is refused', () => {
  for (const altered of mutations(text, 1000).filter((each) => each !== text)) {
    expect(() => readGhost(altered, maze)).toThrow(InputError);
  }
});

test('a ghost must end at the goal of this maze', () => {
  expect(() => readGhost(text, mazeOf({ seed: 'owl' }))).toThrow(/does not solve/);
  for (const wrong of [[], moves.slice(0, -1), [...moves, moves[0]]]) {
    expect(() => readGhost(writeGhost(wrong), maze)).toThrow(/does not solve/);
  }
});

test('a ghost of a later version asks for it', () => {
  expect(() => readGhost('2.anything', maze)).toThrow(/newer version/);
});

test('a ghost that inflates hugely is refused, whatever length it states', () => {
  const data = toBase64Url(deflateSync(new Uint8Array(2_000_000)));
  const stating = (length) => `1.${signed(`16.1000.${length}.${data}`)}`;
  expect(() => readGhost(stating(2_000_000), maze)).toThrow(/limit is 100,000 moves/);
  expect(() => readGhost(stating(50), maze)).toThrow(/damaged/);
});

test('a run past the limit makes no ghost', () => {
  expect(() => writeGhost(Array(MOST_GHOST_MOVES + 1).fill(moves[0]))).toThrow(/too long/);
});

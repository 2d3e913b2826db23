import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Grid } from '../../core/grid/grid.ts';
import { slotsOf } from '../../core/grid/slots.ts';
import { Random } from '../../core/random.ts';
import { mazeHash, mazeOf, recipes } from '../../core/testing.ts';
import { generateMaze } from '../../core/generate.ts';
import { fromBase64Url, toBase64Url } from '../encoding/base64.ts';
import { checksum } from '../encoding/checksum.ts';
import { toJson } from './file.ts';
import { packMaze, unpackMaze } from './packed.ts';
import { parseMaze } from '../read/parse.ts';
import { assertOpensOrRefuses, essence, movesOf } from '../read/testing.ts';

const stored = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const altered = (maze, change) => JSON.stringify({ ...JSON.parse(toJson(maze)), ...change });
const tiles = parseMaze('#####\n#S E#\n#E###\n#####');

/** The least compressible edit of a grid: every wall tossed, and three goals. */
function scrambled(grid: Grid) {
  const random = new Random('edit', 'carving');
  const passages = new Uint8Array(grid.size);
  const cells = [...passages.keys()].filter((cell) => grid.has(cell));
  for (const cell of cells) {
    for (const slot of slotsOf(grid.around(cell))) {
      if (grid.neighbour(cell, slot) > cell && random.below(2)) grid.open(passages, cell, slot);
    }
  }
  return { grid, passages, start: cells.at(-1)!, goals: cells.slice(0, 3).reverse() };
}

test('base64 gives any bytes back, in signs that a link leaves alone', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
      expect(toBase64Url(bytes)).toBe(Buffer.from(bytes).toString('base64url'));
      expect(fromBase64Url(toBase64Url(bytes))).toEqual(bytes);
    }),
    { seed: 1 },
  );
  expect(() => fromBase64Url('a?b')).toThrow('not base64');
});

describe.each([
  ['the maze file', toJson, parseMaze],
  ['the packed form', packMaze, unpackMaze],
])('%s', (_, write, read) => {
  test('holds any generated or edited maze exactly', () => {
    fc.assert(
      fc.property(recipes(), (recipe) => {
        const made = generateMaze(recipe);
        for (const maze of [made, scrambled(made.grid)]) {
          expect(essence(read(write(maze)))).toEqual(essence(maze));
        }
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  test('holds solid tiles', () => {
    expect(essence(read(write(tiles)))).toEqual(essence(tiles));
  });
});

describe('the maze file', () => {
  const maze = mazeOf({ seed: 'it’s `a` “fox”', size: '6x4' });

  test('of the first release still opens', () => {
    const opened = parseMaze(stored('maze-v1.json'));
    expect([opened.grid.cellCount, movesOf(opened), mazeHash(opened)]).toEqual([
      86,
      26,
      '25f106d5',
    ]);
  });

  test('keeps a true recipe, also when pasted into a message', () => {
    const pasted = `Try this:\n\`\`\`json\n${toJson(maze).replaceAll('  ', '\u00a0 ')}\`\`\``;
    expect(parseMaze(pasted).recipe).toEqual(maze.recipe);
  });

  test('keeps the recipe of a large open field, whose walls take no room', () => {
    const field = mazeOf({ size: 600, openings: 100 });
    expect(parseMaze(toJson(field)).recipe).toEqual(field.recipe);
  });

  test.each([
    { start: 1 },
    { goals: [2] },
    { recipe: { seed: 'other', size: '6x4' } },
    { recipe: { seed: 'other', size: '4096' } },
    { recipe: { seed: 'other', algo: 'not yet invented' } },
  ])('drops a recipe that makes another maze: %j', (change) => {
    const opened = parseMaze(altered(maze, change));
    expect(opened.recipe).toBeUndefined();
    expect(opened.passages).toEqual(maze.passages);
  });

  test.each([
    [{ version: 3 }, 'newer version'],
    [{ shape: 'constructor' }, 'unknown shape'],
    [{ columns: 5000 }, '1 to 4096'],
    [{ rows: 40 }, 'does not fit the stated size'],
    [{ start: 24 }, 'the start is not'],
    [{ goals: [] }, 'no goal'],
    [{ goals: [99] }, 'a goal is not'],
    [{ passages: 7 }, 'passages'],
    [
      { crossings: toBase64Url(deflateSync(Uint8Array.of(1, 0, 0, 0, 0, 0))) },
      'crossing at cell 0',
    ],
    [{ mask: toBase64Url(deflateSync(new Uint8Array(1 << 21))) }, 'does not fit the stated size'],
  ])('names what is wrong: %#', (change, cause) => {
    expect(() => parseMaze(altered(maze, change))).toThrow(cause);
  });

  test('says when it is cut off', () => {
    expect(() => parseMaze(toJson(maze).slice(0, -9))).toThrow('cut off');
  });
});

describe('the packed form', () => {
  test('of the first release still opens, on every shape', () => {
    const mazes = stored('packed-v1.txt').trim().split('\n').map(unpackMaze);
    expect(mazes.map((maze) => `${maze.grid.plan.shape} ${mazeHash(maze)}`)).toEqual([
      'square 25f106d5',
      'hex 841fb549',
      'triangle e91c348c',
      'circle 45d17f30',
      'square b6318419',
    ]);
    expect(essence(mazes[0])).toEqual(essence(parseMaze(stored('maze-v1.json'))));
    expect(essence(mazes[4])).toEqual(essence(tiles));
  });

  test.each([
    { shape: 'square', weave: 100 },
    { shape: 'hex' },
    { shape: 'hex', mask: 'heart' },
    { shape: 'triangle' },
    { shape: 'circle', size: 25 },
  ])('of an edit 50 cells across fits a link: %j', (recipe) => {
    const packed = packMaze(scrambled(mazeOf({ size: 50, ...recipe }).grid));
    expect(packed.length).toBeLessThan(1800);
    expect(new URLSearchParams({ maze: packed }).toString()).toBe(`maze=${packed}`);
  });

  test('notices every cut and every changed character', () => {
    const packed = packMaze(mazeOf({ size: 8 }));
    for (let at = 1; at < packed.length; at++) {
      const changed = packed.slice(0, at) + (packed[at] === 'a' ? 'b' : 'a') + packed.slice(at + 1);
      expect(() => unpackMaze(packed.slice(0, at))).toThrow('cut off or altered');
      expect(() => unpackMaze(changed)).toThrow('cut off or altered');
    }
  });

  test('mutated under a right checksum, gives a valid maze or a one-line refusal', () => {
    const bodies = stored('packed-v1.txt').match(/.+(?=\.)/g)!;
    const signs = fc.constantFrom(...'019Az_-.'.split(''), '');
    let opened = 0;
    fc.assert(
      fc.property(fc.constantFrom(...bodies), fc.nat(), signs, (body, place, sign) => {
        const at = place % body.length;
        const mutated = body.slice(0, at) + sign + body.slice(at + 1);
        const packed = `${mutated}.${checksum(Buffer.from(mutated))}`;
        if (assertOpensOrRefuses(() => unpackMaze(packed))) opened++;
      }),
      { seed: 6, numRuns: 500 },
    );
    expect(opened).toBeGreaterThan(100);
  });

  test('survives being wrapped, and names a later version', () => {
    expect(essence(unpackMaze(packMaze(tiles).replace(/.{9}/g, '$&\n')))).toEqual(essence(tiles));
    expect(() => unpackMaze('2.anything.else')).toThrow('newer version');
  });
});

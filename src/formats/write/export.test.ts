import { Buffer } from 'node:buffer';
import { describe, expect, it } from 'vitest';
import { generate, solve } from '../../index.ts';
import { exportMaze, formatOfName, formatOption, formats } from './export.ts';
import { toText } from './text.ts';

const maze = generate({ seed: 'export', size: '6x4' });

async function exported(options) {
  return Buffer.concat([...(await exportMaze(maze, options))].map((chunk) => Buffer.from(chunk)));
}

describe('exporting', () => {
  it.each([
    ['ascii', '# # #'],
    ['json', '{'],
    ['graph', '{"cells"'],
    ['svg', '<svg'],
    ['PNG', 'PNG'],
    ['pdf', '%PDF'],
  ])('writes %s', async (format, opening) => {
    expect((await exported({ format })).toString('latin1', 0, 60)).toContain(opening);
  });

  it.each(formatOption.choices.filter((id) => id !== 'json'))(
    'shows a path in %s',
    async (format) => {
      const [plain, solved] = [
        await exported({ format }),
        await exported({ format, path: solve(maze).path }),
      ];
      expect(solved.equals(plain)).toBe(false);
      expect(typeof [...(await exportMaze(maze, { format }))][0] !== 'string').toBe(
        !!formats[format].binary,
      );
    },
  );

  it('gives large text in several chunks', async () => {
    const large = generate({ seed: 'large', size: 200 });
    const chunks = [...(await exportMaze(large))];
    expect(chunks.length).toBeGreaterThan(2);
    expect(chunks.join('')).toBe(toText(large));
  });

  it('tells the format from a file name', () => {
    const names = ['a.txt', 'A.PNG', 'a.json', 'a.graph.json', 'a.svg.pdf', 'png', 'a.maze'];
    expect(names.map(formatOfName)).toEqual([
      'ascii',
      'png',
      'json',
      'graph',
      'pdf',
      undefined,
      undefined,
    ]);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Grid } from '../../core/grid/grid.ts';
import { generate, solve } from '../../index.ts';
import { styleOption, tileWidth, toText } from './text.ts';

/** A maze of square cells with the given pairs of cells joined. */
function joined(plan, pairs, start, goal) {
  const grid = new Grid({ shape: 'square', ...plan });
  const passages = pairs ? new Uint8Array(grid.size) : grid.openField();
  for (const [cell, other] of pairs ?? []) grid.open(passages, cell, grid.slotTo(cell, other));
  return { grid, passages, start, goals: [goal] };
}

const lines = (...rows) => `${rows.join('\n')}\n`;
const hook = joined(
  { columns: 2, rows: 2 },
  [
    [0, 1],
    [1, 3],
    [3, 2],
  ],
  0,
  2,
);

describe('text styles', () => {
  it.each(
    Object.entries({
      ascii: ['# # # # # ', '# @ * * # ', '# # # * # ', '# E * * # ', '# # # # # '],
      tiles: ['#####', '#S**#', '###*#', '#E**#', '#####'],
      block: ['██████████', '██@ * * ██', '██████* ██', '██E * * ██', '██████████'],
      box: ['┌───────┐ ', '│ @ • • │ ', '├───╴ • │ ', '│ E • • │ ', '└───────┘ '],
      double: ['╔═══════╗ ', '║ @ • • ║ ', '╠════ • ║ ', '║ E • • ║ ', '╚═══════╝ '],
    }),
  )('draws walls, ends and the path in %s', (style, rows) => {
    expect(toText(hook, { style, path: [0, 1, 3, 2] })).toBe(lines(...rows));
  });

  it('is ascii without a path by default', () => {
    expect(toText(hook).split('\n')[1]).toBe('# @     # ');
  });

  it('keeps the thread out of a passage that the path only runs past', () => {
    const room = joined({ columns: 2, rows: 2 }, undefined, 0, 2);
    expect(toText(room, { style: 'tiles', path: [0, 1, 3, 2] })).toBe(
      lines('#####', '#S**#', '# #*#', '#E**#', '#####'),
    );
  });

  it('leaves blank what a mask leaves out', () => {
    const mask = Uint8Array.of(0, 1, 1, 1);
    expect(toText(joined({ columns: 2, rows: 2, mask }, undefined, 1, 2), { style: 'tiles' })).toBe(
      lines('  ###', '  #S#', '### #', '#E  #', '#####'),
    );
  });

  it('prints a solid maze one tile a cell, and dots the region that was reached', () => {
    const mask = Uint8Array.of(1, 1, 0, 1, 1, 0, 0, 1);
    const maze = joined({ columns: 4, rows: 2, mask, solid: true }, undefined, 0, 7);
    expect(toText(maze, { style: 'tiles', reached: [1] })).toBe(lines('S.# ', ' ##E'));
    // Here the last space would be lost, so floor takes the dot.
    expect(toText(maze, { style: 'tiles', reached: [0, 1, 4] })).toBe(lines('So#.', 'o##E'));
  });

  it('gives every size a closed border and a path of one tile a half move', () => {
    const side = fc.integer({ min: 1, max: 12 });
    fc.assert(
      fc.property(side, side, fc.nat(), (columns, rows, seed) => {
        fc.pre(columns * rows > 1);
        const maze = generate({ seed, size: `${columns}x${rows}` });
        const { path } = solve(maze);
        const text = toText(maze, { style: 'tiles', path });
        const edge = `#{${2 * columns + 1}}\n`;
        expect(text).toMatch(
          new RegExp(`^${edge}(#.{${2 * columns - 1}}#\n){${2 * rows - 1}}${edge}$`),
        );
        expect(text.match(/[S*E]/g)).toHaveLength(2 * path.length - 1);
      }),
      { seed: 1 },
    );
  });

  it.each(styleOption.choices)('draws the widest maze in %s', (style) => {
    const [top] = toText(generate({ seed: 'wide', size: '4096x1' }), { style }).split('\n');
    expect(top).toHaveLength(8193 * tileWidth(style));
  });

  it('says why it cannot draw something', () => {
    expect(() => toText(generate({ seed: 'a', shape: 'hex' }))).toThrow('square cells, not hex');
    expect(() => toText(generate({ seed: 'a', weave: 100 }))).toThrow('weave');
    expect(() => toText(hook, { style: 'fancy' })).toThrow('style must be one of ascii');
  });
});

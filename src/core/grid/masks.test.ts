import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flood } from '../distances.ts';
import { InputError } from '../errors.ts';
import { idsOf } from '../options.ts';
import { gridFor } from '../recipe-grid.ts';
import { readRecipe } from '../recipe.ts';
import { Grid, layOut } from './grid.ts';
import { encodeMask, LONGEST_MASK } from './mask-text.ts';
import { maskCells, readMask } from './masks.ts';
import { outlines } from './outlines.ts';

const LATTICES = ['square', 'hex', 'triangle'];

const gridOf = (input) => gridFor(readRecipe({ seed: 'test', ...input }));
const squares = (columns, rows) => layOut({ shape: 'square', columns, rows });
const cellsOf = (lines) => Uint8Array.from(lines.join(''), (mark) => Number(mark === '#'));
const drawn = (...lines) => encodeMask(cellsOf(lines), lines[0].length, lines.length);
const linesOf = (cells, columns) =>
  Array.from(cells, (kept) => '.#'[kept])
    .join('')
    .match(new RegExp(`.{${columns}}`, 'g'));

function isOnePiece(grid) {
  const { order } = flood({ grid, passages: grid.openField() }, [grid.plan.mask.indexOf(1)]);
  return order.length === grid.cellCount;
}

describe('outlines', () => {
  test.each(idsOf(outlines))('%s is one piece in its own proportions, on every lattice', (mask) => {
    const proportions = LATTICES.map((shape) => {
      const grid = gridOf({ shape, mask, size: '150x60' });
      expect(isOnePiece(grid)).toBe(true);
      const centres = grid.cellsIn(grid.bounds).map((cell) => grid.layout.centre(cell));
      const [xs, ys] = ['x', 'y'].map((axis) => centres.map((centre) => centre[axis]));
      return (Math.max(...xs) - Math.min(...xs)) / (Math.max(...ys) - Math.min(...ys));
    });
    expect(Math.max(...proportions) / Math.min(...proportions)).toBeLessThan(1.1);
    expect(Math.max(...proportions)).toBeLessThan(2);
  });

  test('the cells that each one keeps never change', () => {
    const counts = idsOf(outlines).map((mask) => {
      const kept = LATTICES.map((shape) => gridOf({ shape, mask, size: 99 }).cellCount);
      return `${mask} ${kept.join(' ')}`;
    });
    expect(counts).toEqual([
      'heart 6058 6372 3558',
      'star 4130 3992 2445',
      'disc 7697 6704 4518',
      'ring 6468 5634 3795',
      'diamond 5073 5710 2995',
      'moon 4752 4139 2937',
      'tree 4189 3650 2928',
      'cat 6797 6795 3994',
      'butterfly 4929 5746 2914',
      'fish 3554 4141 2090',
    ]);
    expect(linesOf(gridOf({ mask: 'heart', size: 9 }).plan.mask, 9)).toEqual([
      '..#...#..',
      '####.####',
      '#########',
      '#########',
      '#########',
      '.#######.',
      '..#####..',
      '...###...',
      '....#....',
    ]);
  });

  test('a name is read as people type it, and an unknown one lists the others', () => {
    expect([' Heart ', 'STAR', 'none', ' '].map(readMask)).toEqual(['heart', 'star', '', '']);
    for (const typed of ['hart', 'constructor']) {
      expect(() => readMask(typed)).toThrow(/one of heart, star/);
    }
  });

  test.each([
    ['ring', '1x2'],
    [drawn('..', '..'), '2'],
    [drawn('#.', '..'), '2'],
  ])('%s at size %s has too few cells', (mask, size) => {
    expect(() => gridOf({ mask, size })).toThrow(/too few cells/);
  });
});

describe('drawn cells', () => {
  const drawings = fc
    .tuple(fc.integer({ min: 2, max: 60 }), fc.integer({ min: 1, max: 40 }), fc.array(fc.nat()))
    .map(([columns, rows, places]) => {
      const cells = new Uint8Array(columns * rows);
      for (const place of places) cells.fill(1, place % cells.length, (place % cells.length) + 3);
      return { columns, rows, cells, mask: encodeMask(cells, columns, rows) };
    });

  test('come back exactly, from text that a link need not escape', () => {
    const property = fc.property(drawings, ({ columns, rows, cells, mask }) => {
      expect(new URLSearchParams({ mask }).toString()).toBe(`mask=${mask}`);
      expect(maskCells(readMask(mask), squares(columns, rows)).join()).toBe(cells.join());
    });
    fc.assert(property, { seed: 1 });
  });

  test('are read from the first version of the text', () => {
    const cells = maskCells('cells1.40x2.0B2Bg', squares(40, 2));
    expect(linesOf(cells, 40)).toEqual(['#'.repeat(33) + '.'.repeat(7), '.'.repeat(40)]);
  });

  test('are scaled to another size, in proportion', () => {
    const lines = linesOf(maskCells(drawn('#.', '##'), squares(6, 4)), 6);
    expect(lines).toEqual(['.##...', '.##...', '.####.', '.####.']);
  });

  test.each([
    ['cells2.2x2.04', /newer version/],
    ['cells1.2x2.03', /cut short/],
    ['cells1.2x2.05', /damaged/],
    ['cells1.2x2.04B', /damaged/],
    ['cells1.0x2.0', /damaged/],
    [`cells1.2x2.${'z'.repeat(500)}0`, /damaged/],
    ['cells1.99999x99999.0', /at most 4096/],
    [`cells1.2x2.${'0'.repeat(LONGEST_MASK)}4`, /too detailed/],
  ])('bad text %# is refused', (text, message) => {
    expect(() => readMask(text)).toThrow(InputError);
    expect(() => readMask(text)).toThrow(message);
  });

  test('too fine to be read back are not written', () => {
    const stripes = new Uint8Array(1024 * 1024).map((_, cell) => cell % 2);
    expect(() => encodeMask(stripes, 1024, 1024)).toThrow(/too detailed/);
  });

  test('in separate pieces become one grid that keeps them all', () => {
    const shapes = fc.constantFrom(...LATTICES);
    const property = fc.property(drawings, shapes, ({ columns, rows, cells, mask }, shape) => {
      fc.pre(cells.indexOf(1) < cells.lastIndexOf(1));
      const grid = gridOf({ shape, mask, size: `${columns}x${rows}` });
      expect(isOnePiece(grid)).toBe(true);
      expect(cells.every((kept, cell) => !kept || grid.has(cell))).toBe(true);
    });
    fc.assert(property, { seed: 1 });
  });

  test('are joined where they come closest', () => {
    const mask = drawn('#.....#..#', '###..##...', '#.....#...');
    const lines = linesOf(gridOf({ mask, size: '10x3' }).plan.mask, 10);
    expect(lines).toEqual(['#.....####', '#######...', '#.....#...']);
  });
});

test.each(LATTICES)(
  'a few holes in a large grid of %s cells close every way into them',
  (shape) => {
    const plan = { shape, columns: 4096, rows: 25 };
    const holes = [0, 32_767, 65_536];
    const mask = new Uint8Array(4096 * 25).fill(1);
    for (const hole of holes) mask[hole] = 0;
    const whole = new Grid(plan);
    const expected = whole.openField();
    for (const hole of holes)
      for (let slot = 0; slot < 6; slot++) whole.close(expected, hole, slot);
    const grid = new Grid({ ...plan, mask });
    expect(grid.cellCount).toBe(mask.length - holes.length);
    expect(grid.openField().findIndex((ways, cell) => ways !== expected[cell])).toBe(-1);
  },
);

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flood } from '../distances.ts';
import { idsOf } from '../options.ts';
import { between } from './geometry.ts';
import { Grid } from './grid.ts';
import { NO_CELL } from './layout.ts';
import { shapes } from './shapes.ts';
import { cosine, sine } from './sine.ts';

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

describe.each(idsOf(shapes))('%s cells', (shape) => {
  const grids = fc
    .tuple(fc.integer({ min: 2, max: 14 }), fc.integer({ min: 1, max: 9 }))
    .map(
      ([columns, rows]) => new Grid({ shape, columns, rows: shapes[shape].round ? columns : rows }),
    );
  const forGrids = (check) => fc.assert(fc.property(grids, check), { seed: 1, numRuns: 20 });
  /** The sides, as [cell, slot], that break a rule. */
  const sidesFailing = ({ layout }, holds) =>
    upTo(layout.size)
      .flatMap((cell) => upTo(layout.sides(cell)).map((slot) => [cell, slot]))
      .filter(([cell, slot]) => !holds(cell, slot, layout.neighbour(cell, slot)));

  test('neighbours lead back, over a side that both share', () => {
    forGrids((grid) => {
      const { layout } = grid;
      const failing = sidesFailing(grid, (cell, slot, other) => {
        if (other === NO_CELL) return grid.neighbour(cell, slot) === cell;
        const back = grid.back(cell, slot);
        const end = layout.corner(other, (back + 1) % layout.sides(other));
        return (
          grid.neighbour(cell, slot) === other &&
          grid.neighbour(other, back) === cell &&
          gap(layout.corner(cell, slot), end) < 1e-9 &&
          gap(layout.door(cell, slot), layout.door(other, back)) < 1e-9 &&
          Math.abs(gap(layout.centre(cell), layout.centre(other)) - 1.2) < 0.4
        );
      });
      expect(failing).toEqual([]);
    });
  });

  test('sides run clockwise, each drawn up to the next corner', () => {
    forGrids((grid) => {
      const { layout } = grid;
      const failing = sidesFailing(grid, (cell, slot) => {
        const [centre, from] = [layout.centre(cell), layout.corner(cell, slot)];
        const to = layout.corner(cell, (slot + 1) % layout.sides(cell));
        let end;
        const pen = {
          lineTo: (x, y) => (end = { x, y }),
          arc: (x, y, r, _, angle) =>
            (end = { x: x + r * Math.cos(angle), y: y + r * Math.sin(angle) }),
        };
        layout.traceSide(pen, cell, slot);
        const turn =
          (from.x - centre.x) * (to.y - centre.y) - (from.y - centre.y) * (to.x - centre.x);
        return turn > 0 && gap(end, to) < 1e-9;
      });
      expect(failing).toEqual([]);
    });
  });

  test('a point finds the cell that holds it', () => {
    forGrids((grid) => {
      const { layout } = grid;
      const failing = sidesFailing(grid, (cell, slot, other) => {
        const at = (point, share) => {
          const { x, y } = between(layout.centre(cell), point, share);
          return grid.cellAt(x, y);
        };
        const [door, corner] = [layout.door(cell, slot), layout.corner(cell, slot)];
        const inside = [at(door, 0), at(door, 0.97), at(corner, 0.97)];
        return inside.every((found) => found === cell) && at(door, 1.03) === other;
      });
      expect(failing).toEqual([]);
    });
  });

  test('spans list each cell under a box once', () => {
    const share = fc.integer({ min: -20, max: 120 }).map((percent) => percent / 100 + 1e-4);
    const property = fc.property(grids, share, share, share, share, (grid, a, b, c, d) => {
      const { width, height } = grid.layout;
      const [left, right] = [Math.min(a, b) * width, Math.max(a, b) * width];
      const [top, bottom] = [Math.min(c, d) * height, Math.max(c, d) * height];
      const cells = grid.cellsIn({ left, top, right, bottom });
      const listed = new Set(cells);
      const under = upTo(31 * 31).map((at) =>
        grid.cellAt(
          left + ((right - left) * (at % 31)) / 30,
          top + ((bottom - top) * Math.floor(at / 31)) / 30,
        ),
      );
      expect(cells).toHaveLength(listed.size);
      expect(under.filter((cell) => cell !== NO_CELL && !listed.has(cell))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('distance is the number of moves across an open field', () => {
    forGrids((grid) => {
      for (const from of [0, grid.size >> 1, grid.size - 1]) {
        const { distances } = flood({ grid, passages: grid.openField() }, [from]);
        expect(upTo(grid.size).map((to) => grid.distance(from, to))).toEqual([...distances]);
      }
    });
  });
});

test.each([
  ['triangle', 1, 5, /at least 2 columns/],
  ['circle', 1, 1, /2 to 512 rings/],
  ['circle', 513, 513, /2 to 512 rings/],
  ['circle', 4, 5, /one number/],
])('a %s of %ix%i is refused', (shape, columns, rows, message) => {
  expect(() => new Grid({ shape, columns, rows })).toThrow(message);
});

test('the largest circle is whole, and its ends run from rim to centre', () => {
  const grid = new Grid({ shape: 'circle', columns: 512, rows: 512 });
  const [start, goal] = grid.layout.ends.map(({ x, y }) => grid.cellAt(x, y));
  const { distances, order } = flood({ grid, passages: grid.openField() }, [goal]);
  expect([goal, distances[start], order.length]).toEqual([0, 511, grid.size]);
});

test('the portable sine agrees with the built-in one', () => {
  for (let turns = -2; turns < 2; turns += 1 / 97) {
    expect(sine(turns)).toBeCloseTo(Math.sin(2 * Math.PI * turns), 12);
    expect(cosine(turns)).toBeCloseTo(Math.cos(2 * Math.PI * turns), 12);
  }
});

import { decode } from 'fast-png';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../core/errors.ts';
import { Grid } from '../../../core/grid/grid.ts';
import { hasSlot } from '../../../core/grid/slots.ts';
import { solveMaze } from '../../../core/solve.ts';
import { mazeOf } from '../../../core/testing.ts';
import { Mark } from '../../../core/trace/board.ts';
import { channelsOf } from '../../../draw/channels.ts';
import { figureBox } from '../../../draw/figure.ts';
import { gateOf } from '../../../draw/gates.ts';
import { themes } from '../../../draw/themes.ts';
import { difference } from './colour.ts';
import { toPdf } from './pdf.ts';
import { pixelScale, readPictureOptions } from './options.ts';
import { toPng } from './png.ts';
import { toSvg } from './svg.ts';
import { pagesOf, rasterise } from '../../../print/testing.ts';

const SHAPES = ['square', 'hex', 'triangle', 'circle'];
const INKS = { wallColour: '#000', paperColour: '#fff', threadColour: '#0f0' };

/** The colour of a maze's PNG at a point in the maze's units. */
function colourIn(maze, options) {
  const { width, data, palette } = decode(toPng(maze, options));
  const scale = pixelScale(maze.grid.layout, options.cellPixels);
  const margin = Math.floor(-figureBox(maze.grid.layout).left * scale);
  const at = (value) => Math.floor(margin + value * scale);
  return ({ x, y }) => palette[data[at(y) * width + at(x)]];
}

/** The sides whose middle is dark though they are open, or light though they are walls. */
function wrongSides({ grid, passages, start, goals }, isDark) {
  const gates = [start, ...goals].flatMap((cell) => gateOf(grid, cell) ?? []);
  return grid
    .cellsIn(grid.bounds)
    .flatMap((cell) =>
      Array.from({ length: grid.layout.sides(cell) }, (_, slot) => ({ cell, slot })).filter(
        ({ slot }) =>
          isDark(grid.layout.door(cell, slot)) ===
          (hasSlot(passages[cell], slot) || gates.some((g) => g.cell === cell && g.slot === slot)),
      ),
    );
}

test.each(SHAPES)('the region that was reached is shaded, and no other, on %s', (shape) => {
  const maze = mazeOf({ shape, size: 6 });
  const cells = maze.grid
    .cellsIn(maze.grid.bounds)
    .filter((cell) => ![maze.start, ...maze.goals].includes(cell));
  const reached = cells.filter((cell) => cell % 7 < 4).reverse();
  const wash = themes.light.washes[Mark.Visited];
  const colourAt = colourIn(maze, { reached });
  const isShaded = (cell) =>
    difference(colourAt(maze.grid.layout.centre(cell)), channelsOf(wash)) === 0;
  expect(cells.filter(isShaded)).toEqual(reached.toReversed());
  expect(toSvg(maze, { reached })).toContain(wash);
  expect(toSvg(maze)).not.toContain(wash);
  const fills = (options) => pagesOf(toPdf(maze, options))[0].match(/^f$/gm).length;
  expect(fills({ reached })).toBe(fills({}) + 1);
});

describe('picture options', () => {
  test.each(['navy', ' NAVY ', '#000080', '000080', 'rgb(0, 0, 128)', '0 0 128'])(
    'read %j as a colour',
    (wallColour) => expect(readPictureOptions({ wallColour }).theme.wall).toBe('#000080'),
  );

  test('read numbers with their units, and blanks as defaults', () => {
    const typed = { thickness: '25 %', cellPixels: '20px', paper: 'LETTER', wallColour: ' ' };
    expect(readPictureOptions(typed)).toEqual({
      ...readPictureOptions({}),
      thickness: 0.25,
      cellPixels: 20,
      paper: { name: 'Letter', width: 612, height: 792 },
    });
  });

  test.each([
    [{ wallColour: 'red" onload="alert(1)' }, /wall colour must be a colour/],
    [{ paperColour: 'constructor' }, /paper colour must be/],
    [{ threadColour: 'rgb(300, 0, 0)' }, /thread colour must be/],
    [{ wallColour: 'snow' }, /would not show on #ffffff paper/],
    [{ thickness: 90 }, /thickness must be a whole number from 2 to 60/],
    [{ cellPixels: 1 }, /cell pixels must be/],
    [{ paper: 'foolscap' }, /paper must be one of a3, a4/],
  ])('refuse %j', (options, message) => expect(() => readPictureOptions(options)).toThrow(message));

  test('give inks that show on any paper', () => {
    const paper = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
    const showing = fc.property(paper, (paperColour) => {
      const { wall, thread } = readPictureOptions({ paperColour }).theme;
      expect([wall, thread]).not.toContain(paperColour);
    });
    fc.assert(showing, { seed: 1, examples: [['#cf382c'], ['#20242d']] });
  });
});

describe.each(SHAPES)('a maze of %s cells', (shape) => {
  const maze = mazeOf({ shape, size: 7 });
  const { layout } = maze.grid;
  const { path } = solveMaze(maze);

  test('has the same walls in a PNG with and without the solution', () => {
    const plain = colourIn(maze, INKS);
    const solved = colourIn(maze, { ...INKS, path });
    for (const colourAt of [plain, solved]) {
      expect(wrongSides(maze, (point) => Math.max(...colourAt(point)) < 128)).toEqual([]);
    }
    const doors = path
      .slice(2, -1)
      .map((cell, at) => layout.door(cell, maze.grid.slotTo(cell, path[at + 1])));
    expect(new Set(doors.map(solved).map(String))).toEqual(new Set(['0,255,0']));
    expect(new Set(doors.map(plain).map(String))).toEqual(new Set(['255,255,255']));
  });

  test('gains only the thread in an SVG with the solution', () => {
    const linesOf = (svg) => svg.split('\n').filter((line) => !line.startsWith('<metadata'));
    const plain = linesOf(toSvg(maze, INKS));
    const solved = linesOf(toSvg(maze, { ...INKS, path }));
    expect(solved.filter((line) => !line.includes('stroke="#00ff00"'))).toEqual(plain);
    expect(solved).toHaveLength(plain.length + 1);
  });

  test('gains only the thread in a PDF with the solution', () => {
    const [plain] = pagesOf(toPdf(maze, INKS));
    const [solved] = pagesOf(toPdf(maze, { ...INKS, path }));
    expect(solved).not.toBe(plain);
    expect(solved.replace(/0.000 1.000 0.000 RG\n.*?\nS\n/s, '')).toBe(plain);
  });

  test('shows every wall on the page at the densest size that a PDF takes', () => {
    const refusal = /too dense for A4 paper: (\d+)/;
    let size = 0;
    try {
      toPdf(mazeOf({ shape, size: shape === 'circle' ? 90 : 300 }));
    } catch (error) {
      size = Number(refusal.exec(error.message)[1]);
    }
    const dense = mazeOf({ shape, size });
    const { width, height } = dense.grid.layout;
    const page =
      width > height ? { width: 841.89, height: 595.28 } : { width: 595.28, height: 841.89 };
    const isDark = rasterise(pagesOf(toPdf(dense, INKS))[0], page, 240);
    const box = figureBox(dense.grid.layout);
    const scale = Math.min(
      (page.width - 72) / (box.right - box.left),
      (page.height - 72) / (box.bottom - box.top),
    );
    const onPage = ({ x, y }) =>
      isDark(page.width / 2 + (x - width / 2) * scale, page.height / 2 + (y - height / 2) * scale);
    expect(wrongSides(dense, onPage)).toEqual([]);
  });
});

test('square walls are crisp in a PNG at any scale', () => {
  const maze = mazeOf({ size: 5 });
  for (const cellPixels of [4, 9, 25]) {
    const colourAt = colourIn(maze, { ...INKS, cellPixels, thickness: 20 });
    const across = Array.from({ length: 5 * cellPixels }, (_, x) => ({
      x: (x + 0.5) / cellPixels,
      y: 2.5,
    }));
    expect(new Set(across.map((point) => colourAt(point)[0]))).toEqual(new Set([0, 255]));
  }
});

test('every wall tile of a large tile maze is solid', () => {
  const mask = Uint8Array.from({ length: 400 * 400 }, (_, cell) => +(cell % 7 !== 3));
  const grid = new Grid({ shape: 'square', columns: 400, rows: 400, mask, solid: true });
  const maze = { grid, passages: grid.openField(), start: 0, goals: [1] };
  const colourAt = colourIn(maze, { ...INKS, cellPixels: 4 });
  const painted = mask.map((_, cell) => +(colourAt(grid.layout.centre(cell))[0] > 0));
  expect(painted.findIndex((open, cell) => open !== mask[cell])).toBe(-1);
});

test('an SVG draws a straight wall as one line, and a ring as arcs', () => {
  const corridor = /stroke="#000000".* d="(.*)"/.exec(toSvg(mazeOf({ size: '50x1' }), INKS))[1];
  expect(corridor.match(/[hv]-?\d+/g).sort()).toEqual(['h48', 'h50', 'v1', 'v1']);
  expect(toSvg(mazeOf({ shape: 'circle', size: 5 }))).toMatch(/a5 5 0 0 1/);
});

test('an end inside the maze keeps its marker, and the border stays shut', () => {
  const maze = { ...mazeOf({ size: 5 }), start: 6, goals: [18] };
  const colourAt = colourIn(maze, INKS);
  expect(colourAt(maze.grid.layout.centre(6))).toEqual(channelsOf('#00ff00'));
  expect(wrongSides(maze, (point) => Math.max(...colourAt(point)) < 128)).toEqual([]);
});

test('no gate opens into a hole in a mask', () => {
  const mask = Uint8Array.from({ length: 25 }, (_, cell) => +(cell !== 12));
  const grid = new Grid({ shape: 'square', columns: 5, rows: 5, mask });
  expect(gateOf(grid, 7)).toBeUndefined();
  expect(gateOf(grid, 2)).toMatchObject({ outward: { x: 0, y: -1 } });
});

test('a maze too large for a format is refused, with what would fit', () => {
  const blank = (side) => ({ grid: new Grid({ shape: 'square', columns: side, rows: side }) });
  expect(() => toSvg(blank(3000))).toThrow(/too dense for an SVG: 2048x2048 would fit/);
  expect(() => toPng(blank(3000))).toThrow(InputError);
  expect(() => toPng(blank(300), { cellPixels: 100 })).toThrow(/would fit, or use fewer pixels/);
});

test('a goal on every cell is a dot each, and all of them one shape', () => {
  const maze = mazeOf({ size: 30 });
  const goals = Array.from({ length: 28 * 28 }, (_, at) => 31 + at + 2 * Math.floor(at / 28));
  const [plain, dotted] = [goals.slice(0, 1), goals].map((goals) => toSvg({ ...maze, goals }));
  expect(dotted.match(/h\.01/g)).toHaveLength(goals.length);
  expect(dotted.match(/<path/g).length).toBeLessThanOrEqual(plain.match(/<path/g).length);
});

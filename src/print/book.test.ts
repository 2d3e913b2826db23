import { describe, expect, test } from 'vitest';
import { shortestPath } from '../core/distances.ts';
import { encodeMask } from '../core/grid/mask-text.ts';
import { maskCells } from '../core/grid/masks.ts';
import { layOut } from '../core/grid/grid.ts';
import { mazeOf } from '../core/testing.ts';
import { difficulty } from '../game/difficulty.ts';
import { inEnglish } from '../library/english.ts';
import { toWorksheets } from '../library/printing.ts';
import { splitMix } from './mix.ts';
import { drawPage } from './page.ts';
import { planWorksheet } from './plan.ts';
import { pagesOf, words } from './testing.ts';
import { typeset } from './text.ts';

const plan = (options = {}, recipe = {}) =>
  planWorksheet(words, splitMix({ seed: 'fox', ...recipe }), { book: true, ...options });
const recipesOf = ({ series }) => series.samples.map(({ recipe }) => recipe);

/** The texts and colours of a page, and the box round all its ink. */
function inkOf(worksheet, index) {
  const [xs, ys, texts, colours] = [[], [], [], new Set()];
  const paint = (colour, reach, trace) => {
    const at = (x, y) => (xs.push(x - reach, x + reach), ys.push(y - reach, y + reach));
    const arc = (x, y, radius, from) =>
      at(x + radius * Math.cos(from), y + radius * Math.sin(from));
    colours.add(colour);
    trace({ moveTo: at, lineTo: at, quadraticCurveTo: at, arc, closePath() {} });
  };
  const write = (line) => {
    const { left, width } = typeset(line);
    xs.push(left, left + width);
    ys.push(line.y - 0.8 * line.size, line.y + 0.25 * line.size);
    texts.push({ ...line, left });
  };
  const stroke = ({ colour, width, cap }, trace) =>
    paint(colour, cap === 'butt' ? 0 : width / 2, trace);
  drawPage({ fill: (colour, trace) => paint(colour, 0, trace), stroke, write }, worksheet, index);
  const [left, top] = [xs, ys].map((all) => all.reduce((a, b) => Math.min(a, b), Infinity));
  const [right, bottom] = [xs, ys].map((all) => all.reduce((a, b) => Math.max(a, b), -Infinity));
  return {
    left,
    top,
    right,
    bottom,
    texts,
    colours,
    text: texts.map(({ text }) => text).join('|'),
  };
}

describe('the pages of a book', () => {
  test('are a title, mazes and answers, each part from a right-hand page', () => {
    const book = plan({ count: 5, title: 'Owls', subtitle: 'At night', author: 'Me' });
    expect(book.pages.map(({ kind }) => kind[0]).join('')).toBe('tbmmmmmbaa');
    expect(inkOf(book, 0).text).toBe('At night|Owls|Me');
    expect(inkOf(book, 1).left).toBe(Infinity);
    expect(inkOf(book, 6).text).toMatch(/No. 5\|.*Answer on page 10\|7$/);
    expect(inkOf(book, 9).text).toMatch(/No. 5\|.* page 7\|10\|Answers$/);
    expect(book.notes.map(inEnglish)).toEqual([expect.stringMatching(/10 pages.* 24 or more/)]);
  });

  test.each([
    [116, 148, 0.625],
    [119, 152, 0.75],
    [240, 302, 0.875],
    [400, 502, 1],
    [600, 752, 1.125],
  ])('with %i mazes number %i, and keep %f in from the spine', (count, pages, inches) => {
    const book = plan({ count, level: 'easy' });
    expect([book.pages.length, book.inner / 72, book.notes]).toEqual([pages, inches, []]);
  });

  test.each([
    [{}, { shape: 'square,circle,triangle', rules: 'none,minotaur,keys', mask: 'none,fish' }],
    [
      { paper: '9x6', perPage: 2, thickness: 60 },
      { shape: 'hex', terrain: 30 },
    ],
    [{ paper: 'a5', perPage: 4, title: 'W'.repeat(80), subtitle: 'so long '.repeat(19) }, {}],
  ])('keep black ink inside mirrored margins, with numbers outside: %j', (options, recipe) => {
    const book = plan({ count: 4, level: 'easy', ...options }, recipe);
    const { width, height } = book.paper;
    book.pages.forEach(({ perPage }, index) => {
      const { left, top, right, bottom, colours, texts } = inkOf(book, index);
      const [inner, outer] = index % 2 ? [width - right, left] : [left, width - right];
      expect(inner).toBeGreaterThan(44.99);
      expect(Math.min(outer, top, height - bottom)).toBeGreaterThan(35.99);
      expect([...colours].filter((colour) => !/^#(..)\1\1$/.test(colour))).toEqual([]);
      const number = texts.find(({ text }) => text === String(index + 1));
      if (perPage) expect(number.left < width / 2).toBe(index % 2 === 1);
    });
  });

  test('carry Clew’s name, seeds and codes only when asked, and a worksheet’s unless told', () => {
    const site = 'example.org';
    const has = (options) => {
      const sheets = plan({ count: 1, level: 'recipe', ...options });
      const { text } = inkOf(sheets, options.book === false ? 0 : 2);
      return [text.includes('Clew'), text.includes('fox'), sheets.codeSide > 0];
    };
    expect(has({})).toEqual([false, false, false]);
    expect(has({ branding: true, seeds: true, site })).toEqual([true, true, true]);
    expect(has({ book: false, site })).toEqual([true, true, true]);
    const bare = { book: false, site, branding: false, seeds: false, codes: false };
    expect(has(bare)).toEqual([false, false, false]);
  });
});

describe('the mazes of a book', () => {
  test('rise a little at a time', () => {
    const { series } = plan({ count: 24, level: 'easy-hard' });
    const scores = Array.from({ length: 24 }, (_, at) => difficulty(series.at(at).make()));
    const steps = scores.slice(1).map((score, at) => score / scores[at]);
    expect(Math.min(...steps)).toBeGreaterThan(0.85);
    expect(Math.max(...steps)).toBeLessThan(1.4);
    expect(scores.at(-1)).toBeGreaterThan(4 * scores[0]);
  });

  test('take turns, each with the settings that suit it', () => {
    const recipe = {
      shape: 'Square, circle',
      mask: ['heart'],
      rules: 'none;ice',
      weave: 20,
      terrain: 9,
    };
    const book = plan({ count: 4 }, recipe);
    expect(
      recipesOf(book).map((r) => [r.rules, r.shape, r.mask, r.weave, r.terrain].join()),
    ).toEqual(['none,square,heart,20,9', 'ice,square,,0,0', 'none,circle,,0,9', 'ice,square,,0,0']);
    expect(inEnglish(book.notes[0])).toMatch(/without an outline/);
  });

  test('differ from their neighbours, show every outline early, and pair all kinds in time', () => {
    const mix = { shape: 'square,hex', mask: 'heart,star,cat,fish', rules: 'none,keys' };
    const recipes = recipesOf(plan({ count: 48 }, mix));
    const looks = recipes.map(({ shape, mask }) => shape + mask);
    expect(looks.filter((look, at) => look === looks[at - 1])).toEqual([]);
    expect(new Set(recipes.slice(0, 4).map(({ mask }) => mask)).size).toBe(4);
    expect(new Set(recipes.map(({ rules }, at) => rules + looks[at])).size).toBe(16);
  });

  test('begin alike in size, with or without an outline', () => {
    const [bare, outlined] = recipesOf(plan({}, { mask: 'none,heart' })).map(mazeOf);
    expect(outlined.grid.cellCount / bare.grid.cellCount).toBeLessThan(1.3);
  });

  test('end on a Minotaur whose answer can be followed', () => {
    const last = plan({}, { rules: 'minotaur' }).series.at(49).make();
    expect(shortestPath(last).length).toBeLessThan(70);
  });

  test('are introduced by the signs that the first one has', () => {
    expect(inkOf(plan(), 2).text).toContain('Go in at the arrow. Find the way out.');
    expect(inkOf(plan({}, { shape: 'circle' }), 2).text).toContain('the way to the target.');
  });

  test.each([
    [{ shape: 'hex,squre' }, /shape must be/],
    [{ shape: 'circle', mask: 'heart,star' }, /an outline needs/],
    [{ shape: 'hex', rules: 'ice,minotaur' }, /need squares/],
  ])('cannot be %j', (recipe, cause) => expect(() => plan({}, recipe)).toThrow(cause));

  test.each([true, false])('keep every stroke of a word at every level, in a book: %s', (book) => {
    // Ten upright strokes on a baseline, each three cells wide.
    const cells = Uint8Array.from(
      { length: 48 * 16 },
      (_, at) => at >= 48 * 13 || (at % 48) % 5 < 3,
    );
    const sheets = plan({ book, count: 4, level: 'rising' }, { mask: encodeMask(cells, 48, 16) });
    for (const { plan: grid, recipe } of sheets.series.samples) {
      const row = maskCells(recipe.mask, layOut(grid)).slice(2 * grid.columns, 3 * grid.columns);
      expect(row.join('').match(/1{2,}/g)).toHaveLength(10);
      expect(grid.columns / grid.rows).toBeCloseTo(3, 0);
    }
  });

  test('lie on their side where they are cramped, but a board never does', () => {
    const heightOf = (maze) => {
      const sheets = planWorksheet(words, { given: [{ maze }] }, { book: true });
      const ys = [];
      const pen = {
        moveTo() {},
        lineTo: (_, y) => ys.push(y),
        quadraticCurveTo() {},
        arc() {},
        closePath() {},
      };
      const stroke = ({ cap }, trace) => cap === 'square' && trace(pen);
      drawPage({ fill() {}, write() {}, stroke }, sheets, 2);
      return Math.max(...ys) - Math.min(...ys);
    };
    expect(heightOf(mazeOf({ size: '60x20' }))).toBeGreaterThan(450);
    expect(heightOf(mazeOf({ size: '9x3', rules: 'ice', challenge: 0 }))).toBeLessThan(130);
  });
});

describe('toWorksheets', () => {
  test('prints given mazes, after generated ones where there is a count', async () => {
    const mazes = [mazeOf({ seed: 'own' })];
    const seedsOf = async (options) =>
      pagesOf(await toWorksheets({ mazes, answers: false, ...options }))
        .join()
        .match(/(?<=\()(own|fox)[-\d]*/g);
    expect(await seedsOf({})).toEqual(['own']);
    expect(await seedsOf({ seed: 'fox', count: 2 })).toEqual(['fox', 'fox-2', 'own']);
  });

  test.each([
    [{ papers: 'a4' }, /but not "papers"/],
    [{ book: 'yes' }, /book/],
    [{ mazes: [] }, /one or more mazes/],
    [{ mazes: [{}] }, /a maze must come from/],
    [{ shape: [{}] }, /shape must be text/],
    [{ book: true, count: 601 }, /from 1 to 600/],
  ])('refuses %j', (options, cause) => expect(toWorksheets(options)).rejects.toThrow(cause));
});

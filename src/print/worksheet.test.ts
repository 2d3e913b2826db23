import { encode as encodePng } from 'fast-png';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { readRecipe } from '../core/recipe.ts';
import { mazeOf } from '../core/testing.ts';
import { readLink, recipePart } from '../formats/link.ts';
import { Raster } from '../formats/write/picture/raster.ts';
import { inEnglish } from '../library/english.ts';
import { drawCode } from './code.ts';
import { PLAIN } from './look.ts';
import { kindsOf } from './mix.ts';
import { worksheetPdf } from './pdf.ts';
import { planWorksheet } from './plan.ts';
import { previewPage } from './preview.ts';
import { pagesOf, words } from './testing.ts';

const site = 'https://example.org/clew/';
const plan = (options = {}, recipe = {}) =>
  planWorksheet(words, { recipe: readRecipe({ seed: 'fox', ...recipe }) }, options);
const puzzlesOf = ({ series }) => Array.from({ length: series.count }, (_, at) => series.at(at));
const textsOf = (page) => [...page.matchAll(/\((.*)\) Tj/g)].map(([, text]) => text);

describe('a series', () => {
  test('numbers its seeds, within the limit on a seed', () => {
    const seedsOf = (seed) => puzzlesOf(plan({ count: 3 }, { seed })).map((p) => p.recipe.seed);
    expect(seedsOf('fox')).toEqual(['fox', 'fox-2', 'fox-3']);
    expect(seedsOf('x'.repeat(200))[2]).toBe(`${'x'.repeat(198)}-3`);
  });

  test.each([
    [1, 'Easy'],
    [2, 'Easy Expert'],
    [8, 'Easy Easy Medium Medium Hard Hard Expert Expert'],
  ])('of %i rises through the levels', (count, expected) => {
    const puzzles = puzzlesOf(plan({ count, level: 'Rising' }));
    expect(puzzles.map(({ level }) => level).join(' ')).toBe(expected.toLowerCase());
  });

  test('never repeats a maze, and says so where a recipe has too few', () => {
    const walls = puzzlesOf(plan({ count: 12 }, { size: 3 })).map((p) => p.make().passages.join());
    expect(new Set(walls).size).toBe(12);
    expect(() => puzzlesOf(plan({ count: 2 }, { size: '1x5' }))).toThrow(/only 1 different maze:/);
  });

  test('links each puzzle to the very maze that is printed', () => {
    for (const puzzle of puzzlesOf(plan({ count: 3, level: 'easy' }, { shape: 'hex', loops: 9 }))) {
      const opened = mazeOf(recipePart(readLink(new URL(site + puzzle.link))));
      expect(opened.recipe).toMatchObject({ shape: 'hex', loops: 9 });
      expect(opened.passages).toEqual(puzzle.make().passages);
    }
  });
});

describe('a plan', () => {
  test.each([
    [{ count: 201 }, /count must be a whole number from 1 to 200/],
    [{ perPage: 3 }, /mazes a page must be one of 1, 2, 4, 6/],
    [{ level: 'brutal' }, /level must be/],
    [{ title: 'x'.repeat(81) }, /title must be at most 80/],
    [{ site: 'javascript:alert(1)' }, /site must look like/],
    [{ site: 'ftp://example.org' }, /site must look like/],
  ])('refuses %j', (options, message) => expect(() => plan(options)).toThrow(message));

  test('refuses mazes too dense for their part of the page, and says what would fit', () => {
    const advice =
      /60x60 is too dense for 6 a page on A4 paper: 38x38 would fit, or print 2 a page/;
    expect(() => plan({ perPage: 6 }, { size: 60 })).toThrow(advice);
    expect(plan({ perPage: 6 }, { size: 38 }).pages[0].perPage).toBe(6);
    expect(() => plan({}, { size: 4096 })).toThrow(/too dense for 1 a page/);
  });

  test('gives dense mazes more room unless told how many share a page', () => {
    expect([10, 60, 100].map((size) => plan({}, { size }).pages[0].perPage)).toEqual([4, 2, 1]);
  });

  test('keeps only the address of a pasted link', () => {
    const typed = ' user:secret@example.org/clew/?seed=old#maze=1 ';
    expect(plan({ site: typed }).site).toBe(site);
  });

  test('says why it leaves QR codes out', () => {
    const maze = { ...mazeOf(), recipe: undefined };
    for (const [worksheet, reason] of [
      [plan(), /address of the site/],
      [planWorksheet(words, { given: [{ maze }] }, { site }), /has no link/],
      [
        planWorksheet(words, { given: [{ maze, link: `#maze=${'a'.repeat(500)}` }] }, { site }),
        /too long to scan/,
      ],
    ]) {
      expect(worksheet.site).toBeUndefined();
      expect(worksheet.notes.map(inEnglish)).toEqual([expect.stringMatching(reason)]);
    }
    expect(planWorksheet(words, { given: [{ maze, link: '#maze=abc' }] }, { site }).notes).toEqual(
      [],
    );
  });

  test('keeps the other codes beside a long link, and names a maze without a solution', () => {
    const maze = mazeOf();
    const shut = { ...maze, passages: maze.passages.map(() => 0) };
    const given = [{ maze }, { maze: shut, link: `#maze=${'a'.repeat(500)}` }];
    const worksheet = planWorksheet(words, { given }, { site });
    expect(worksheet.site).toBe(site);
    expect(worksheet.notes.map(inEnglish).join()).toMatch(/^maze 2 has no solution,.*too long/);
  });

  test('a mix pairs each outline with each set of rules', () => {
    const mix = { shape: ['square', 'hex'], mask: ['heart', 'cat'], rules: ['none', 'keys'] };
    const { at } = kindsOf({ seed: 'fox' }, mix);
    const pairs = Array.from({ length: 8 }, (_, index) => at(index).mask + at(index).rules);
    expect(new Set(pairs).size).toBe(4);
  });
});

describe('a PDF', () => {
  test('has each maze once with its seed, then each answer, and reports its pages', () => {
    const progress = [];
    const onProgress = (done, total) => progress.push(`${done}/${total}`);
    const pages = pagesOf(worksheetPdf(plan({ count: 5, site }), { onProgress })).map(textsOf);
    expect(progress).toEqual(['1/3', '2/3', '3/3']);
    expect(pages.map((texts) => texts.filter((text) => text.startsWith('fox')).join())).toEqual([
      'fox,fox-2,fox-3,fox-4',
      'fox-5',
      'fox,fox-2,fox-3,fox-4,fox-5',
    ]);
    expect(pages.map((texts) => texts.includes('Answers'))).toEqual([false, false, true]);
  });

  test('can leave the answers out', () => {
    expect(pagesOf(worksheetPdf(plan({ count: 4, answers: false })))).toHaveLength(1);
  });

  test('says so in the answer where a given maze has no path', () => {
    const maze = { ...mazeOf(), passages: new Uint8Array(100), recipe: undefined };
    expect(pagesOf(worksheetPdf(planWorksheet(words, { given: [{ maze }] })))[1]).toContain(
      'No path',
    );
  });
});

describe('text', () => {
  test('stays text in a PDF and in a preview', () => {
    const worksheet = plan({ count: 1, title: '<b>&) Tj \\' });
    expect(textsOf(pagesOf(worksheetPdf(worksheet))[0])).toContain('<b>&\\) Tj \\\\');
    expect(previewPage(worksheet, 0)).toContain('>&#60;b&#62;&#38;) Tj \\</text>');
  });

  test('outside the embedded font is lettered once, and pasted as a picture', () => {
    const asked = [];
    const png = encodePng({ width: 1, height: 1, channels: 3, data: new Uint8Array(3) });
    const lettering = (text) => (asked.push(text), { png, width: 2, height: 1, ascent: 1 });
    const worksheet = plan({ count: 2, title: '迷路' }, { seed: '狐狸' });
    const pages = pagesOf(worksheetPdf(worksheet, { lettering }));
    expect(asked).toEqual(['迷路', '狐狸', '狐狸-2']);
    expect(pages.map((page) => page.match(/ Do$/gm).length)).toEqual([3, 3]);
    expect(previewPage(worksheet, 0, lettering).match(/<image /g)).toHaveLength(3);
  });

  test('is refused rather than garbled where nothing can letter it', () => {
    expect(() => worksheetPdf(plan({ title: 'מבוך' }))).toThrow(/cannot print "מבוך"/);
  });
});

test.each([
  ['open ground', { size: 8, openings: 100 }, 18],
  ['corridors', { size: 8 }, 0],
  ['cells so small that it would pass for walls', { size: 100, openings: 60 }, 0],
])('the grid on %s', (_, recipe, lines) => {
  const page = previewPage(plan({ count: 1 }, recipe), 0);
  const grid = page.match(/<path[^>]*>/g).find((path) => path.includes(`stroke="${PLAIN.trail}"`));
  expect(grid?.match(/M/gi).length ?? 0).toBe(lines);
});

test('a QR code is drawn module for module', () => {
  const link = `${site}?seed=fox&size=10x10`;
  const { size, data } = encode(link, { border: 0 });
  const raster = new Raster(size, size, '#ffffff');
  drawCode(raster.surface, link, { x: 0, y: 0 }, size);
  expect(Array.from(raster.pixels, Boolean)).toEqual(data.flat());
});

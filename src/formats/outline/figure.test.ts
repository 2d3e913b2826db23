import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { mazeOf } from '../../core/testing.ts';
import { countOf } from '../masks/mask.ts';
import { piecesOf } from '../masks/pieces.ts';
import { blank, caption, line, rectangle } from '../read/picture/testing/canvas.ts';
import { noisy, shadowed } from '../read/picture/testing/spoil.ts';
import { figureOutline, suggestedSpan } from './cells.ts';
import { figureOf } from './figure.ts';

const [WHITE, BLACK] = [255, 0].map((tone) => [tone, tone, tone]);
const disc = (page, x, y, radius, colour) => line(page, { x, y }, { x, y }, 2 * radius, colour);
const sheet = (colour = WHITE) => blank(240, 240, colour);
const random = () => new Random('outline', 'weave');

/** A circle 120 across, with a break of so many hundredths. */
function ring(page, width, colour, gap = 0) {
  const at = (step) => ({
    x: 120 + 60 * Math.cos((step * Math.PI) / 50),
    y: 110 + 60 * Math.sin((step * Math.PI) / 50),
  });
  for (let step = gap; step < 100; step++) line(page, at(step), at(step + 1), width, colour);
  return page;
}

function face() {
  const page = ring(sheet(), 2, BLACK);
  for (const x of [98, 142]) disc(page, x, 92, 8, BLACK);
  line(page, { x: 98, y: 135 }, { x: 142, y: 135 }, 2, BLACK);
  return page;
}

const drawings = {
  'a hairline': () => ring(sheet(), 0.5, BLACK),
  'a broken line': () => ring(sheet(), 2, BLACK, 3),
  chalk: () => ring(sheet([30, 50, 40]), 2, WHITE),
  'a pale colour beside a black one'() {
    const page = sheet();
    disc(page, 120, 110, 60, [235, 245, 255]);
    disc(page, 120, 70, 20, BLACK);
    return page;
  },
  'a line on nothing'() {
    const page = ring(sheet(), 2, BLACK);
    page.data.forEach((_, at) => at % 4 === 3 && (page.data[at] = 255 - page.data[at - 1]));
    return page;
  },
  'a drawing with specks and a caption'() {
    const page = ring(sheet(), 2, BLACK);
    disc(page, 20, 20, 2, BLACK);
    disc(page, 195, 110, 1, BLACK);
    caption(page, { x: 70, y: 182 }, 14, 8, BLACK, random());
    return page;
  },
  'a sheet on a table, in shadow'() {
    const page = sheet([110, 70, 40]);
    rectangle(page, [25, 15, 240, 215], [235, 232, 225]);
    return noisy(shadowed(ring(page, 2, [90, 90, 90]), 0.35, random()), 6, random());
  },
  'a framed drawing'() {
    const page = sheet();
    rectangle(page, [10, 10, 230, 230], BLACK);
    rectangle(page, [12, 12, 228, 228], WHITE);
    return ring(page, 2, BLACK);
  },
};

test.each(Object.keys(drawings))('%s gives the whole figure, cropped', (name) => {
  const { body } = figureOf(drawings[name]());
  for (const side of [body.width, body.height]) expect(Math.abs(side - 122)).toBeLessThan(7);
  expect(countOf(body) / body.dots.length).toBeCloseTo(Math.PI / 4, 1);
});

test('a figure that touches the edge of its picture stays whole', () => {
  const page = blank(120, 160, WHITE);
  disc(page, 60, 100, 60, [170, 215, 230]);
  rectangle(page, [35, 0, 85, 50], BLACK);
  expect(figureOf(page).body.height).toBeGreaterThan(150);
});

test('eyes and a thin mouth are holes at the suggested size, unless they are not wanted', () => {
  const figure = figureOf(face());
  const holes = (span, withDetails) => {
    const { plan } = mazeOf(figureOutline(figure, 'square', span, withDetails)).grid;
    const gaps = {
      width: plan.columns,
      height: plan.rows,
      dots: plan.mask.map((kept) => 1 - kept),
    };
    return piecesOf(gaps, 'corners').filter(
      ({ left, top, right, bottom }) => left && top && right < gaps.width && bottom < gaps.height,
    ).length;
  };
  const span = suggestedSpan(figure);
  expect([holes(span, true), holes(span, false)]).toEqual([3, 0]);
});

test('a line thinner than a cell keeps its length', () => {
  const page = ring(sheet(), 2, BLACK);
  line(page, { x: 120, y: 170 }, { x: 120, y: 235 }, 1, BLACK);
  const { plan } = mazeOf(figureOutline(figureOf(page), 'square', 20, true)).grid;
  expect(plan.mask.subarray(-plan.columns)).toContain(1);
});

test.each([WHITE, BLACK])('a blank picture is refused', (...colour) => {
  expect(() => figureOf(blank(40, 40, colour))).toThrow(/noFigure|no figure/);
});

import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { linesOf } from './drawing.ts';
import { canvasLettering } from './lettering.ts';
import { shortened, writeFitted } from './text.ts';

test.each(['迷', 'e\u0301', '🇨🇳', '👍🏽', '👩🏽‍🚀', '1️⃣'])('%s is never cut in two', (sign) => {
  expect(shortened(sign.repeat(4), 4)).toBe(sign.repeat(4));
  expect(shortened(sign.repeat(5), 2)).toBe(`${sign}…${sign}`);
});

test.each([9, 39, 70])('lettering at %i points has over 300 pixels to the inch', (size) => {
  const canvas = (width, height) => ({
    measureText(text) {
      return { width: text === '迷' ? parseInt(this.font) : 0 };
    },
    fillRect() {},
    fillText() {},
    getImageData: () => ({ data: new Uint8ClampedArray(4 * width * height) }),
  });
  let sharpness;
  const paste = (png, { left, right }) => (sharpness = (72 * decode(png).width) / (right - left));
  writeFitted({ paste }, { text: '迷', x: 0, y: 0, size }, 300, canvasLettering(canvas, 'any'));
  expect(sharpness).toBeGreaterThan(300);
});

test.each([
  ['三年级（2）班 迷宫练习', 8, ['三年级（2）班', '迷宫练习']],
  ['一二三四五六七八九十', 8, ['一二三四五', '六七八九十']],
  ['我们的《迷宫》', 4, ['我们的', '《迷宫》']],
])('%s breaks at a space if it can, and never inside its punctuation', (text, width, lines) => {
  expect(linesOf({ text, size: 1 }, width)).toEqual(lines);
});

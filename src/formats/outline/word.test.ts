import { expect, test } from 'vitest';
import { mazeOf } from '../../core/testing.ts';
import { cropped } from '../masks/mask.ts';
import { piecesOf } from '../masks/pieces.ts';
import { CAP_HEIGHT, glyphOf } from './alphabet.ts';
import { letterWord, wordOutline } from './word.ts';

const block = (_, baseline) => ({
  width: 5,
  height: 5,
  dots: new Uint8Array(25).fill(1),
  top: baseline - 5,
});
const NAMES = ['Lili', 'Emily', 'Mia', 'Oliver', 'JJ', 'Maximilian', 'Ty', 'jo', 'Pippa'];

test.each(NAMES)('the letters of %s meet under the baseline and nowhere else', (name) => {
  const word = letterWord(name, block);
  const above = cropped(word, { left: 0, top: 0, right: word.width, bottom: CAP_HEIGHT });
  expect(piecesOf(above, 'corners')).toHaveLength(name.length);
  expect(piecesOf(word, 'sides')).toHaveLength(1);
});

test.each(['square', 'hex', 'triangle'])(
  'on %s, a name runs from first letter to last',
  (shape) => {
    for (const name of [...NAMES, 'Zoë', 'Anna-Lena', 'Christopher Jo', 'Jo Christopher']) {
      const word = letterWord(name, block);
      const { grid, start, goals } = mazeOf(wordOutline(word, shape));
      const column = (cell) => ((cell % grid.plan.columns) * word.width) / grid.plan.columns;
      expect(column(start), name).toBeLessThan(glyphOf(name[0]).width);
      expect(word.width - column(goals[0]), name).toBeLessThanOrEqual(glyphOf(name.at(-1)).width);
    }
  },
);

test('every letter and digit is one piece, and no two are alike', () => {
  const signs = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzß0123456789';
  const glyphs = Array.from(signs, glyphOf);
  expect(glyphs.filter((glyph) => piecesOf(glyph, 'sides').length !== 1)).toEqual([]);
  expect(new Set(glyphs.map(({ dots }) => dots.join(''))).size).toBe(signs.length);
});

test('a word is the same however it was typed', () => {
  expect(letterWord(' Ｚoe\u0308 \t Li', block)).toEqual(letterWord('Zoë Li', block));
});

test('the device draws other scripts, and those that join in one piece', () => {
  const drawn = [];
  letterWord('A小明 نور', (text, baseline) => (drawn.push(text), block(text, baseline)));
  expect([...new Set(drawn)]).toEqual(['小', '明', 'نور']);
});

test('a word that is too long, or shows nothing, is refused', () => {
  expect(() => letterWord('a'.repeat(41), block)).toThrow(/longWord|40/);
  const nothing = () => ({ width: 1, height: 1, dots: Uint8Array.of(0), top: 0 });
  expect(() => letterWord('\u200b', nothing)).toThrow(/noLetters|no letters/);
});

test('a word is drawn finer, all of it, where the strokes of one character run together', () => {
  const draw = (text, baseline, fine) => {
    const side = fine ? 9 : 5;
    const striped = fine && text === '馨';
    const dots = new Uint8Array(side * side).map((_, dot) => !striped || (dot % side) % 2 === 0);
    return { width: side, height: side, dots, top: baseline - side };
  };
  expect(letterWord('王一', draw).width).toBe(5 + 3 + 5);
  expect(letterWord('王馨', draw).width).toBe(9 + 3 + 9);
});

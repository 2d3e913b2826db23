import { expect, test } from 'vitest';
import '../../../library/english.ts';
import { readPaper } from './paper-size.ts';

const millimetres = (typed) => {
  const { width, height } = readPaper(typed);
  return [width, height].map((side) => Math.round((side * 25.4) / 72)).join('x');
};

test.each([
  [
    '152x229',
    ['6x9', '6 X 9 in', '6" × 9"', '6”x9”', '6in by 9in', '6 x 9 inches', '６×９英寸', "6''x9''"],
  ],
  ['216x279', ['US Letter', '8.5x11', '8,5 x 11', '8½ × 11″', '8 1/2 x 11 in.', '8-1/2x11']],
  ['148x210', [' a5 ', 'DIN A5', '148x210', '148 mm x 210 mm', '14,8 x 21 cm', '14.8cm*210mm']],
  ['229x152', ['9x6']],
  ['210x297', ['', undefined]],
])('a page of %s mm is read as people write it', (size, spellings) => {
  expect(spellings.map(millimetres)).toEqual(spellings.map(() => size));
});

test.each([
  ['15x21', /needs its unit: 15x21 cm or 15x21 in/],
  ['2x3', /from 100 mm to 24 in/],
  ['30x40 in', /from 100 mm to 24 in/],
  ['6 0/0x9 in', /from 100 mm to 24 in/],
  ['constructor', /or a size such as 6x9/],
])('%s is refused', (typed, cause) => expect(() => readPaper(typed)).toThrow(cause));

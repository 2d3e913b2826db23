import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { lettering } from './lettering.ts';

test('letters text in black on white, as wide as it is long', () => {
  const { png, width } = lettering('Łódź', true);
  const { data } = decode(png);
  expect([data[0], data.includes(0)]).toEqual([255, true]);
  expect(lettering('ŁódźŁódź', true).width).toBeGreaterThan(1.8 * width);
});

test('refuses a character that no font has, rather than print a box', () => {
  expect(() => lettering('maze \u{4ff00}', false)).toThrow(/no font on this device has/);
});

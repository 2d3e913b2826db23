import { expect, test } from 'vitest';
import { shortened } from './text.ts';

test.each(['迷', 'e\u0301', '🇨🇳', '👍🏽', '👩🏽‍🚀', '1️⃣'])('%s is never cut in two', (sign) => {
  expect(shortened(sign.repeat(4), 4)).toBe(sign.repeat(4));
  expect(shortened(sign.repeat(5), 2)).toBe(`${sign}…${sign}`);
});

import { gcd } from '../gcd.ts';
import type { TextLine } from './lines.ts';

/** A line of level walls and nothing else. */
const LEVEL = /^[- ]*$/;

/** Puts the posts into a drawing of dashes and bars that has none. Any other text stays as it is. */
export function withPosts(lines: readonly TextLine[]): readonly TextLine[] {
  const isBarred = ({ text }: TextLine): boolean => text.includes('|');
  const [top, bottom] = [lines.findIndex(isBarred) - 1, lines.findLastIndex(isBarred) + 1];
  if (top < 0 || ![top, bottom].every((at) => lines[at]?.text.includes('-'))) return lines;
  const drawn = lines.slice(top, bottom + 1);
  if (!drawn.every((line, y) => (y % 2 === 0 ? LEVEL.test(line.text) : isBarred(line))))
    return lines;
  const bars = drawn.flatMap(({ text }) =>
    Array.from(text.matchAll(/\||.(?=(?<!-)-)/g), ({ index }) => index),
  );
  const left = bars.reduce((least, x) => Math.min(least, x));
  const right = bars.reduce((most, x) => Math.max(most, x));
  const across = bars.reduce((step, x) => gcd(x - left, step), 0);
  const isPost = (x: number): boolean => x >= left && (x - left) % across === 0;
  const levels = drawn.filter((_, y) => y % 2 === 0);
  const isCrossed = ({ text }: TextLine): boolean =>
    text.split('').some((sign, x) => sign === '-' && isPost(x));
  if (across < 2 || levels.some(isCrossed)) return lines;
  const posted = (text: string): string =>
    Array.from(text.padEnd(right + 1), (sign, x) => (isPost(x) && x <= right ? '+' : sign)).join(
      '',
    );
  const restored = drawn.map((line, y) =>
    y % 2 === 0 ? { ...line, text: posted(line.text) } : line,
  );
  return [...lines.slice(0, top), ...restored, ...lines.slice(bottom + 1)];
}

// Whether a sign draws an outer wall.

import type { Census, Tally } from './census.ts';

/** True for a sign that goes all round the maze, but for marks and a few gaps. */
export function isFrame({ tallies, border }: Census, { framing, count }: Tally): boolean {
  const marks = tallies.filter((tally) => tally.count === 1 && tally.framing > 0).length;
  const gaps = border.length - framing - Math.min(2, marks);
  return count > 1 && framing > border.length / 2 && gaps <= Math.max(2, border.length / 8);
}

/** True where a sign closes the ring inside the border, as a wall with a margin round it does. */
export function hasInnerFrame({ lines, columns }: Census, { sign }: Tally): boolean {
  const inside = lines.slice(1, -1).map(({ text }) => text.slice(1, columns - 1));
  const ring = inside.map((text, at) =>
    at % (inside.length - 1) === 0 ? text : text.slice(0, 1) + text.slice(-1),
  );
  return inside.length > 4 && ring.join('').replaceAll(sign, '').length <= 2;
}

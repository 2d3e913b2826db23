import type { Reading } from '../../ends.ts';
import type { Key } from '../legend/key.ts';
import { isGiven } from '../legend/roles.ts';
import type { TextLine } from '../lines.ts';
import { asMicromouse } from './micromouse.ts';
import { firstClash, isWalledIn, readSides, sidesOf } from './sides.ts';

const CELL = /^\s*\d{1,4}[\s,;]+\d{1,4}(?:[\s,;]+[01]){4}[\s,;]*$/;
/** A row of a table of six tiles may be just like that. */
const SIX_TILES = /^(?=.*[01])\s*(?:\S[\s,;]+){5}\S[\s,;]*$/;

/** Reads a micromouse `.num`: a line for each cell, with x, y upwards, and its walls N, E, S and W. */
export function readCellList(lines: readonly TextLine[], key: Key): Reading | undefined {
  const listed = lines.filter(({ text }) => CELL.test(text));
  if (listed.length < 2 || isGiven(key.given)) return undefined;
  if (lines.some(({ text }) => SIX_TILES.test(text) && !CELL.test(text))) return undefined;
  const numbers = listed.map(({ text }) => text.match(/\d+/g)!.map(Number));
  const top = numbers.reduce((most, [, y]) => Math.max(most, y), 0);
  const [upwards, downwards] = [true, false].map((isUp) =>
    sidesOf(
      numbers.map(([x, y, n, e, s, w]) => [x, isUp ? top - y : y, n + 2 * e + 4 * s + 8 * w]),
    ),
  );
  if (!upwards || !downwards) return undefined;
  if (!isWalledIn(upwards) && isWalledIn(downwards) && firstClash(downwards) < 0) {
    return readSides(downwards);
  }
  // Up to 2 by 2, or in one row or column, the list is also a table of tiles.
  const isWide = listed.length > Math.max(4, upwards.columns) && upwards.columns > 1;
  const isSure = isWide || (isWalledIn(upwards) && firstClash(upwards) < 0);
  return isSure ? asMicromouse(readSides(upwards)) : undefined;
}

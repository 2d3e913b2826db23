// A number for each cell, whose bits are its sides: in hex digits, as in 42's A-Maze-ing, or in a table.
import { say } from '../../../../messages/phrase.ts';
import type { Marks, Reading } from '../../ends.ts';
import { SIDE_ORDERS } from '../../side-orders.ts';
import type { Key } from '../legend/key.ts';
import { isGiven } from '../legend/roles.ts';
import { isBlank, lineError, LONGEST_ROW, type TextLine } from '../lines.ts';
import { readMouseBytes } from './micromouse.ts';
import { firstClash, isWalledIn, readSides, type Sides } from './sides.ts';

const HEX_ROW = /^\s*[\da-f]{2,}\s*$/i;
const NUMBER_ROW = /^[\s[{(]*(?:1[0-5]|\d)(?:[\s,;]+(?:1[0-5]|\d))+[\s\]}),;]*$/;
const PLACE = /^[a-z\s:=]*\(?(\d+)\s*,\s*(\d+)\)?\s*$/i;

export function readWallBits(lines: readonly TextLine[], key: Key): Reading | undefined {
  if (isGiven(key.given)) return undefined;
  const written = lines.filter((line) => !isBlank(line));
  return readHexRows(written) ?? readNumberRows(written) ?? readHexBytes(written);
}

function readHexRows(lines: readonly TextLine[]): Reading | undefined {
  const rows = widestRun(lines, (text) =>
    text.length <= LONGEST_ROW && HEX_ROW.test(text) ? text.trim().length : 0,
  );
  if (!rows.some(({ text }) => /[4-9cd]/i.test(text))) return undefined;
  const columns = rows[0].text.trim().length;
  const digits = rows.map(({ text }) => text.trim()).join('');
  const walls = new Uint8Array(digits.length).map((_, at) => parseInt(digits[at], 16));
  const after = lines.slice(lines.indexOf(rows.at(-1)!) + 1);
  const hasEnds = after.length > 1 && after.slice(0, 2).every(({ text }) => PLACE.test(text));
  const sides = agreeing({ columns, walls });
  if (!hasEnds)
    return sides && rows.length > Math.max(1, lines.length / 3) ? readSides(sides) : undefined;
  if (!sides && !isWalledIn({ columns, walls })) return undefined;
  return readSides(sides ?? { columns, walls }, endsIn(after, columns, rows.length));
}

function readNumberRows(lines: readonly TextLine[]): Reading | undefined {
  const numbersIn = (text: string): number[] => text.match(/\d+/g)!.map(Number);
  // Corner cells have two walls, and so larger numbers than any table of tiles.
  const hasCorner = ({ text }: TextLine): boolean =>
    text.length <= LONGEST_ROW && text.includes('1') && /\b1[0-5][\s,;\]]/.test(text);
  if (!lines.some(hasCorner)) return undefined;
  const listed = lines.flatMap(({ text, number }) =>
    text.split(/\],\s*(?=\[)/).map((row) => ({ text: row, number })),
  );
  const rows = widestRun(listed, (text) =>
    text.length <= LONGEST_ROW && NUMBER_ROW.test(text) ? text.split(/\d+/).length : 0,
  );
  const walls = Uint8Array.from(rows.flatMap(({ text }) => numbersIn(text)));
  const sides =
    rows.length > Math.max(1, listed.length / 3) &&
    walls.some((each) => each > 9) &&
    agreeing({ columns: walls.length / rows.length, walls });
  return sides ? readSides(sides) : undefined;
}

/** A micromouse `.maz` as an array in C. */
function readHexBytes(lines: readonly TextLine[]): Reading | undefined {
  if (lines.length > 1100 || lines.some(({ text }) => text.length > LONGEST_ROW)) return undefined;
  return readMouseBytes(
    lines.flatMap(({ text }) => text.match(/0x[\da-f]{1,2}\b/gi) ?? []).map(Number),
  );
}

/** The run of lines of one width that has the most cells. */
function widestRun(lines: readonly TextLine[], widthOf: (text: string) => number): TextLine[] {
  const widths = lines.map(({ text }) => widthOf(text));
  let best = { cells: 0, first: 0, end: 0 };
  for (let first = 0, end = 1; first < lines.length; end++) {
    if (widths[end] === widths[first]) continue;
    const cells = (end - first) * widths[first];
    if (cells > best.cells) best = { cells, first, end };
    first = end;
  }
  return lines.slice(best.first, best.end);
}

/** Finds which bit is which side, and whether it is set for a wall: neighbours agree only in one way. */
function agreeing({ columns, walls: numbers }: Sides): Sides | undefined {
  for (const flip of [0, 15]) {
    for (const order of SIDE_ORDERS) {
      const meanings = Uint8Array.from({ length: 16 }, (_, number) =>
        order.reduce((sum, bit, side) => sum + ((((number ^ flip) >> bit) & 1) << side), 0),
      );
      const sidesOf = (part: Uint8Array): Sides => ({
        columns,
        walls: part.map((each) => meanings[each]),
      });
      if (firstClash(sidesOf(numbers.subarray(0, 2 * columns))) >= 0) continue;
      const sides = sidesOf(numbers);
      if (isWalledIn(sides) && firstClash(sides) < 0) return sides;
    }
  }
  return undefined;
}

/** The entry and the exit as x,y. Some programs write the row first, which their path then shows. */
function endsIn(lines: readonly TextLine[], columns: number, rows: number): Marks {
  const places = lines.slice(0, 2).map(({ text }) => PLACE.exec(text)!.slice(1).map(Number));
  const path = lines[2]?.text.toUpperCase() ?? '';
  const net = (forth: string, back: string): number =>
    path.split(forth).length - path.split(back).length;
  const [first, second] = [0, 1].map((at) => places[1][at] - places[0][at]);
  const isTurned = first !== second && net('S', 'N') === first && net('E', 'W') === second;
  const [start, goal] = places.map((place, at) => {
    const [x, y] = isTurned ? place.toReversed() : place;
    if (x >= columns || y >= rows) throw lineError(lines[at], say.signs.placeOutside());
    return y * columns + x;
  });
  return { start, goals: [goal] };
}

import { isBlank, paddedLength, widest, widthOf, type TextLine } from './lines.ts';
import { hasWall, isSolid, wallsIn, type Signs } from './signs.ts';
import { STAND_INS } from './stand-ins.ts';

const MARK = new RegExp(`[a-z@${STAND_INS}]`, 'i');
const NUMBERS_ONLY = /^\d{1,4}(?:[\s,;]+\d{1,4})?$/;
/** Three numbers or more, not all of one digit, beside rows of digits with spaces between all or none. */
const SIZES = /^(?=.*\d\d)\d{1,4}(?: +\d{1,4}){2,7}$/;
const EVEN_DIGITS = /^\s*(?:\d*0\d*|\d(?: \d)* 0(?: \d)*)\s*$/;

/** Drops what only looks like rows at either end of a run: blanks, sizes, banners and rules. */
export function trimEdges(run: readonly TextLine[], signs: Signs): TextLine[] {
  const walled = run.filter((line) => hasWall(line, signs));
  if (walled.length === 0) return [];
  const width = widest(walled);
  const padded = paddedLength(run);
  // Lines that spaces fill to a rectangle are rows, though they look like a word or a size.
  const isField = padded && run.filter(({ text }) => text.includes('  ')).length > 1;
  const lidded = isSolid(walled[0], signs);
  const starred = walled.some(({ text }) => text.includes('*'));
  const dotted = walled.some(({ text }) => text.includes('.'));
  const shapeOf = (text: string): string => text.trim().replace(/[\dSE]/gi, '0');
  const middle = walled[walled.length >> 1].text;
  // Where floor is a space, rows have no one shape.
  const model = /[0.]/.test(middle) ? middle : walled.at(-1)!.text;
  const isRow = (line: TextLine): boolean => {
    const drawn = line.text.trim();
    // A blank line is a row of floor only where no outer wall lies beside it.
    if (drawn === '') return !lidded && [width, width + 1, padded].includes(line.text.length);
    if (isField && line.text.includes('  ')) return true;
    // Sizes, and a number such as "1." for the maze.
    if (NUMBERS_ONLY.test(drawn)) {
      if (shapeOf(drawn) === shapeOf(model) || /^0\d/.test(drawn)) return true;
      return /^\d{3,}$/.test(drawn) && ![width, walled.length - 1].includes(Number(drawn));
    }
    if (SIZES.test(drawn) && EVEN_DIGITS.test(middle)) return false;
    if (/^\d+\.$/.test(drawn) && widthOf(line) !== width) return false;
    // An empty comment.
    if (drawn === '#' || drawn === '%') return width <= 2 || !line.text.startsWith(drawn);
    // A title of one word, such as "Maze 2".
    if (/^[a-z]{3,}(?: \d+)?$/i.test(drawn) && !/[xwo]{3}/i.test(drawn))
      return widthOf(line) === width;
    if (hasWall(line, signs) || MARK.test(drawn)) return true;
    if (!/^[\s*]+$/.test(drawn)) return drawn.length >= width / 2;
    // Stars are a path beside an open row, and a rule beside a wall.
    const beside = line.number < walled[0].number ? walled[0] : walled.at(-1)!;
    const fits = widthOf(line) <= width + 1 && (dotted || MARK.test(beside.text));
    return (starred || fits) && !isSolid(beside, signs) && (!lidded || fits);
  };
  const rows = run.slice(run.findIndex(isRow), run.findLastIndex(isRow) + 1);
  return withoutBanner(withoutBanner(rows, signs).reverse(), signs).reverse();
}

/** Drops a first line of walls that stands apart from the maze's own wall, or has another width. */
function withoutBanner(rows: TextLine[], signs: Signs): TextLine[] {
  const next = rows.findIndex((row, at) => at > 0 && !isBlank(row));
  if (next < 0 || next + 1 === rows.length) return rows;
  const [first, second, third] = [rows[0], rows[next], rows[next + 1]];
  // A block is two characters wide, and a mark at the end of a row only one.
  const slack = first.text.includes('██') ? 1 : 0;
  const fits =
    first.text.trim().length === second.text.trim().length ||
    [0, slack].includes(widthOf(first) - widest(rows.slice(next)));
  const apart = (next > 1 && !isBlank(third)) || !fits;
  const unbroken = wallsIn(first, signs) === first.text.trim().length;
  const lid = isSolid(second, signs) && widthOf(second) === widthOf(third);
  return apart && unbroken && lid && isSolid(first, signs) ? rows.slice(next) : rows;
}

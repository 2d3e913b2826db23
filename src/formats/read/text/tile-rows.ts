// From the lines of a maze of tiles, however they are spaced, to rows of one character a tile.
import { say } from '../../../messages/phrase.ts';
import { hasOuterWall, tilesOf } from '../tiles.ts';
import { dedent, secondMaze } from './block.ts';
import { EMPTY } from './legend/key.ts';
import type { Survey } from './legend/survey.ts';
import {
  expandTabs,
  isBlank,
  lineError,
  paddedLength,
  rewrite,
  widest,
  widthOf,
  type TextLine,
} from './lines.ts';
import { isSolid, signSet, SPACE, thinned, wallsIn, type SignSet } from './signs.ts';
import { plainStep } from './table.ts';

const FLOOR_SIGN = new RegExp(`[.0·░□⬜_${EMPTY}-]`);
/** Fewer tiles are all border, and cannot be told to have a frame. */
const LEAST_FRAMED = 15;

export function tileRowsOf(block: TextLine[], survey: Survey): TextLine[] {
  const drawn = isSpacedOut(block, survey)
    ? unspaced(block, survey)
    : narrow(dedent(expandTabs(block)), survey);
  const rows = withoutMargin(settleBlanks(drawn, survey), survey);
  checkRagged(rows, survey);
  return rows;
}

/** True where wall and floor each have a sign, so that spaces only stand between tiles. */
function isSpacedOut(block: readonly TextLine[], { wall, staples }: Survey): boolean {
  const holds = (sign: string): boolean => block.some(({ text }) => text.includes(sign));
  const isWall = (sign: string): boolean => wall[sign.charCodeAt(0)] === 1;
  const isOfDigits = isWall('1') || (isWall('0') && staples.includes('1'));
  if (isOfDigits && holds('0') && holds('1')) return true;
  const written = block.filter((line) => !isBlank(line));
  if (staples.length < 2 || written.some(({ text }) => /\S\S/.test(text))) return false;
  const rows = written.map(({ text }) => withoutSpaces(text));
  const signs = rows.join('').toUpperCase();
  const repeated = Array.from(staples).filter(
    (sign) => signs.indexOf(sign) < signs.lastIndexOf(sign),
  );
  return repeated.length > 1 && new Set(rows.map((row) => row.length)).size === 1;
}

/** Digits are a tile each even where they pair up, unless a mark takes the room of two as well. */
function unspaced(block: TextLine[], { wall }: Survey): TextLine[] {
  const rows = rewrite(block, withoutSpaces);
  const paired = [dedent(block), rows].find((lines) => arePairs(lines, wall));
  const isMarked = paired?.some(({ text }) => /[^01\s]/.test(text));
  return paired && isMarked ? rewrite(paired, (text) => thinned(text, 2, 1)) : rows;
}

/** Empty fields are floor, but for those that a spreadsheet leaves round an outer wall. */
function withoutMargin(rows: TextLine[], { wall }: Survey): TextLine[] {
  if (!rows.some(({ text }) => text.includes(EMPTY))) return rows;
  const filled = (lines: readonly TextLine[], width = widest(lines)): TextLine[] =>
    rewrite(lines, (text) => text.slice(0, width).padEnd(width, EMPTY));
  const blanked = rewrite(rows, (text) => text.replaceAll(EMPTY, ' '));
  const isWritten = (row: TextLine): boolean => !isBlank(row);
  const inner = blanked.slice(blanked.findIndex(isWritten), blanked.findLastIndex(isWritten) + 1);
  if (inner.length < 3) return filled(rows);
  const cropped = dedent(inner);
  const tiles = tilesOf(cropped, widest(cropped), wall);
  const isWalled = tiles.floor.length >= LEAST_FRAMED && hasOuterWall(tiles);
  const hasCorners = [0, tiles.columns - 1, -tiles.columns, -1].every((at) => !tiles.floor.at(at));
  if (!isWalled || !hasCorners) return filled(rows);
  return filled(
    rewrite(cropped, (text) => text.replaceAll(' ', EMPTY)),
    tiles.columns,
  );
}

/** True where a second sign fills the rows and no space does. A drawn path, in `*`, may fill a corridor. */
function hasOtherFloor(rows: readonly TextLine[], { staples }: Survey): boolean {
  return (
    staples.replace('*', '').length > 1 &&
    rows.length > 3 &&
    !rows.some(({ text }) => text.includes(' '))
  );
}

function hasSpace({ text }: TextLine): boolean {
  return text.trimEnd().includes(' ');
}

function withoutSpaces(text: string): string {
  const step = plainStep(text, ' ');
  return step > 0 ? thinned(text.trim(), step) : text.replace(/\s/g, '');
}

/** Where every tile is two characters wide, as `# ` or as `##`, keeps one of them. */
function narrow(rows: TextLine[], { wall }: Survey): TextLine[] {
  if (rows.every(({ text }) => /^(?:. )*.?$/.test(text)))
    return rewrite(rows, (text) => thinned(text, 2));
  return arePairs(rows, wall) ? rewrite(rows, (text) => thinned(text, 2, 1)) : rows;
}

function arePairs(rows: readonly TextLine[], wall: SignSet): boolean {
  // Beside blocks, any other sign is a path or a mark, and may be single.
  const hasBlocks = rows.some(({ text }) => text.includes('██'));
  const doubled = hasBlocks ? signSet('█') : wall;
  if (!rows.every(({ text }) => isDoubled(text, doubled))) return false;
  // Rows of one sign, and a mark at the end of a row, pair up by chance.
  const isEven = [widest(rows), paddedLength(rows) ?? 1].some((width) => width % 2 === 0);
  return hasBlocks || (isEven && rows.some(({ text }) => /(.)(?!\1)./.test(text.trimEnd())));
}

/** True where each pair of characters is one sign twice, or a space and any sign but a wall. */
function isDoubled(text: string, wall: SignSet): boolean {
  for (let at = 0; at < text.length; at += 2) {
    const left = text.charCodeAt(at);
    const right = at + 1 < text.length ? text.charCodeAt(at + 1) : SPACE;
    if (left === right) continue;
    if (Math.min(left, right) !== SPACE || wall[Math.max(left, right)]) return false;
  }
  return true;
}

/** Drops the blank lines among the rows, but for those that are a row of floor. */
function settleBlanks(rows: readonly TextLine[], survey: Survey): TextLine[] {
  const written = rows.filter((row) => !isBlank(row));
  if (written.length === rows.length) return written;
  const width = widest(written);
  const spaceIsFloor = !hasFloorSign(written);
  if (spaceIsFloor && paddedLength(rows) && rows.every(({ text }) => text !== '')) return [...rows];
  if (written.every((row) => wallsIn(row, survey) === widthOf(row))) {
    throw lineError(rows.find(isBlank)!, say.reading.blankRow());
  }
  const doubleSpaced = rows.every((row, at) => at === 0 || isBlank(row) || isBlank(rows[at - 1]));
  if (doubleSpaced && written.length > 2 && !isBlank(rows[0])) return written;
  const walledIn = written.filter(({ text }) => !survey.wall[text.charCodeAt(0)]).length <= 2;
  let above = rows[0];
  return rows.filter((row, at) => {
    if (isBlank(row)) {
      if (spaceIsFloor && row.text.length === width) return true;
      if (!spaceIsFloor || (walledIn && isSolid(rows[0], survey))) return false;
      throw lineError(row, say.reading.blankRow());
    }
    if (
      at > 2 &&
      at < rows.length - 2 &&
      isBlank(rows[at - 1]) &&
      isSolid(above, survey) &&
      isSolid(row, survey)
    ) {
      throw secondMaze(row);
    }
    above = row;
    return true;
  });
}

/** True where floor is written with a sign of its own and never as a space. */
export function hasFloorSign(rows: readonly TextLine[]): boolean {
  return !rows.some(hasSpace) && rows.some(({ text }) => FLOOR_SIGN.test(text));
}

/** Rows may differ in length only where stripped trailing spaces explain it. */
function checkRagged(rows: readonly TextLine[], survey: Survey): void {
  const width = widthOf(rows[0]);
  const uneven = rows.filter((row) => widthOf(row) !== width);
  if (uneven.length === 0) return;
  if (hasFloorSign(rows) || hasOtherFloor(rows, survey)) {
    const [odd, usual] =
      uneven.length > rows.length / 2 ? [rows[0], uneven[0]] : [uneven[0], rows[0]];
    throw lineError(odd, say.reading.raggedRow(widthOf(odd), usual.number, widthOf(usual)));
  }
  const lidded = [rows[0], rows.at(-1)!].every(
    (row) => widthOf(row) === width && isSolid(row, survey),
  );
  if (lidded && uneven.length > 1 && !rows.some(({ text }) => text.trimEnd().includes('  '))) {
    throw lineError(uneven[0], say.reading.squeezedRow());
  }
}

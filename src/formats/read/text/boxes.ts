import { say } from '../../../messages/phrase.ts';
import { dedent, findBlock } from './block.ts';
import { checkSize, type Reading } from '../ends.ts';
import { gcd } from '../gcd.ts';
import { expandTabs, isBlank, lineError, type TextLine } from './lines.ts';
import { hasWords, signSet } from './signs.ts';
import type { Key } from './legend/key.ts';
import { surveyWalls } from './legend/survey.ts';
import { readDrawing } from './walls.ts';

/** Unicode's box drawing block, and the post that stands alone. */
const LINES = `${String.fromCharCode(...Array.from({ length: 128 }, (_, at) => 0x2500 + at))}▪`;
const LINE = new RegExp(`[${LINES}]`);
/** What stands only in a column of posts, and what stands only in a row of them. */
const UPRIGHTS = signSet(LINES.replace(/[─━═]/g, ''));
const LEVEL = new RegExp(`[${LINES.replace(/[│┃║]/g, '')}]`);
/** The size of a cell in Clew's own drawings, whose walls may leave whole columns of posts unseen. */
const [USUAL_ACROSS, USUAL_DOWN] = [4, 2];

/** True for walls drawn in joined lines, as in `┌─┐`, rather than a frame around something else. */
export function hasBoxes(lines: readonly TextLine[]): boolean {
  const boxed = lines.filter(({ text }) => LINE.test(text) && !hasWords(text));
  const others = (): TextLine[] =>
    lines.filter(({ text }) => /[#█%+01]/.test(text) && !hasWords(text));
  return boxed.length >= 3 && boxed.length > 2 * others().length;
}

export function readBoxes(lines: readonly TextLine[], key: Key): Reading {
  const signs = surveyWalls(lines, LINES, 'O', key);
  const block = findBlock(lines, signs).filter((line) => !isBlank(line));
  const text = dedent(expandTabs(block));
  const top = text.findIndex((line) => LINE.test(line.text));
  const bottom = text.findLastIndex((line) => LINE.test(line.text));
  const left = text.reduce(
    (least, line) => Math.min(least, LINE.exec(line.text)?.index ?? Infinity),
    Infinity,
  );
  let [across, down, right] = [0, 0, left];
  for (const [y, line] of text.entries()) {
    if (LEVEL.test(line.text)) down = gcd(y - top, down);
    for (let x = left; x < line.text.length; x++) {
      if (!UPRIGHTS[line.text.charCodeAt(x)]) continue;
      across = gcd(x - left, across);
      right = Math.max(right, x);
    }
    if (across === 1 || down === 1) throw notCells(line);
  }
  const unclosed = [text[top], text[bottom]].find((line) => !LEVEL.test(line.text));
  if (unclosed) throw lineError(unclosed, say.reading.noLastWall());
  if (across === 0 || down === 0) throw notCells(text[top]);
  if (across % USUAL_ACROSS === 0) across = USUAL_ACROSS;
  if (down % USUAL_DOWN === 0) down = USUAL_DOWN;
  const [columns, rows] = [(right - left) / across, (bottom - top) / down];
  checkSize(columns, rows);

  const isOpen = (x: number, y: number): boolean =>
    !signs.wall[text[top + y].text.charCodeAt(left + x) | 0];
  const isOpenAbove = (column: number, row: number): boolean => {
    const open = isOpen(column * across + 1, row * down);
    if (open !== isOpen((column + 1) * across - 1, row * down))
      throw notCells(text[top + row * down]);
    return open;
  };
  const isOpenBefore = (column: number, row: number): boolean => {
    if (isOpen(column * across, row * down + 1)) return true;
    // A wall runs all the way from one post to the next.
    for (let y = top + row * down; y <= top + (row + 1) * down; y++) {
      if (!UPRIGHTS[text[y].text.charCodeAt(left + column * across)]) throw notCells(text[y]);
    }
    return false;
  };
  const ruling = { left, top, across, down, columns, rows };
  return readDrawing({ text, wallSigns: LINES, key }, { ...ruling, isOpenAbove, isOpenBefore });
}

function notCells(line: TextLine): Error {
  return lineError(line, say.reading.unevenBoxes());
}

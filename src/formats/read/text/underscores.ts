import { say } from '../../../messages/phrase.ts';
import { findBlock, secondMaze } from './block.ts';
import { checkSize, type Reading } from '../ends.ts';
import { gcd } from '../gcd.ts';
import { expandTabs, isBlank, lineError, type TextLine } from './lines.ts';
import { hasWords } from './signs.ts';
import { STAND_INS } from './stand-ins.ts';
import type { Key } from './legend/key.ts';
import { surveyWalls } from './legend/survey.ts';
import { readDrawing } from './walls.ts';

/** The widths that a cell may have, with its wall. */
const WIDTHS = [4, 3, 2];
const SIGN = new RegExp(`[A-Z@*${STAND_INS}]`, 'i');

/** True for walls drawn as in `|_|`, where a row of cells shares its line with the walls below it. */
export function hasUnderscores(lines: readonly TextLine[]): boolean {
  const barred = lines.filter(({ text }) => text.includes('|') && !hasWords(text));
  return (
    barred.some(({ text }) => text.includes('_')) && !barred.some(({ text }) => /[#01]/.test(text))
  );
}

export function readUnderscores(lines: readonly TextLine[], key: Key): Reading {
  const block = findBlock(lines, surveyWalls(lines, '_|', ',', key)).filter(
    (line) => !isBlank(line),
  );
  const text = expandTabs(block);
  const top = text.findIndex((line) => line.text.includes('|')) - 1;
  const bottom = text.findLastIndex((line) => /[_|]/.test(line.text));
  if (!text[top]?.text.includes('_') || !text[bottom].text.includes('_')) {
    throw lineError(text[top < 0 ? 0 : bottom], say.reading.noLastUnderscores());
  }
  const body = text.slice(top + 1, bottom + 1);
  const { left, right, spacing } = barsIn(body);
  const down = body.reduce(
    (step, line, y) => (line.text.includes('_') ? gcd(y + 1, step) : step),
    0,
  );
  const across = WIDTHS.find(
    (width) => spacing % width === 0 && body.every((line) => hasWholeFloors(line, left, width)),
  );
  if (!across) throw lineError(body[0], say.reading.unalignedWalls());
  const cellHeight =
    [3, 2].find((height) => height < across && down % height === 0 && repeatsBars(body, height)) ??
    1;
  const [columns, rows] = [(right - left) / across, body.length / cellHeight];
  checkSize(columns, rows);

  // The top line begins with a space, which pasting often takes away.
  const lid = text[top].text.trim();
  const levels = [
    lid.length === right - left - 1 ? lid.padStart(right) : text[top].text,
    ...body.filter((_, y) => (y + 1) % cellHeight === 0).map((line) => line.text),
  ];
  const isOpenAbove = (column: number, row: number): boolean =>
    !levels[row].slice(left + column * across + 1, left + (column + 1) * across).includes('_');
  const isOpenBefore = (column: number, row: number): boolean =>
    levels[row + 1][left + column * across] !== '|';
  const ruling = { left, top: top + 1, across, down: cellHeight, columns, rows };
  const hidden = across === 2 && body.slice(0, -1).some((line) => SIGN.test(line.text));
  const notes = hidden ? [say.reading.hiddenUnderscore()] : [];
  return readDrawing(
    { text, wallSigns: '_|,', key },
    { ...ruling, isOpenAbove, isOpenBefore },
    notes,
  );
}

/** The first and last column that holds a bar, and the step on which all bars fall. */
function barsIn(body: readonly TextLine[]): { left: number; right: number; spacing: number } {
  const first = body[0].text.indexOf('|');
  let [left, right, spacing] = [first, first, 0];
  for (const line of body) {
    if (!line.text.includes('|')) throw secondMaze(line);
    for (let x = line.text.indexOf('|'); x >= 0; x = line.text.indexOf('|', x + 1)) {
      left = Math.min(left, x);
      right = Math.max(right, x);
      spacing = gcd(x - first, spacing);
    }
  }
  const short = body.filter(({ text }) => text[right] !== '|');
  if (short.length > 2) throw lineError(short[0], say.reading.shortRow());
  return { left, right, spacing };
}

/** True where no cell of this width has a space beside an underscore. */
function hasWholeFloors({ text }: TextLine, left: number, width: number): boolean {
  for (let x = left + 1; x < text.length; x += width) {
    if (/_ | _/.test(text.slice(x, x + width - 1))) return false;
  }
  return true;
}

/** True where the lines, taken `height` at a time, have their bars in the same places. */
function repeatsBars(body: readonly TextLine[], height: number): boolean {
  const bars = ({ text }: TextLine): string => text.replace(/[^|]/g, ' ').trimEnd();
  return body.every((line, y) => y % height === 0 || bars(line) === bars(body[y - 1]));
}

import { InputError, quote } from '../../../core/errors.ts';
import { say } from '../../../messages/phrase.ts';
import { GOAL_SIGNS, START_SIGNS } from '../ends.ts';
import { trimEdges } from './edges.ts';
import { isBlank, lineError, rewrite, widest, widthOf, type TextLine } from './lines.ts';
import { hasWall, hasWords, wallsIn, type Signs } from './signs.ts';

/** Rows must be this many and this wide to count as a second maze rather than as decoration. */
const LEAST_RIVAL = 3;
const ENDS = new RegExp(`[${START_SIGNS}${GOAL_SIGNS}]`, 'g');
/** A private-use character stands for a number of several digits. */
const NUMBERS = /^[\d\s\p{Co}]+$/u;

export function noMaze(): InputError {
  return new InputError(say.reading.noMaze());
}

/**
 * Finds the maze among titles, comments and captions. Blank lines inside it are kept.
 * @throws InputError rather than leave out a line that may belong to the maze.
 */
export function findBlock(lines: readonly TextLine[], signs: Signs): TextLine[] {
  const blocks: TextLine[][] = [[]];
  for (const line of lines) {
    if (!signs.foreign.test(line.text)) blocks.at(-1)!.push(line);
    else if (!/^\s*\/\//.test(line.text) && blocks.at(-1)!.length > 0) blocks.push([]);
  }
  const [rows, rival] = mostWalledFirst(
    blocks.map((block) => trimEdges(block, signs)),
    signs,
  );
  const written = lines.filter((line) => !isBlank(line));
  if (rows.length === 0) {
    const broken = written.find((line) => isBrokenRow(line, Infinity, signs));
    throw broken ? foreignSign(broken, signs) : noMaze();
  }
  const before = written[written.indexOf(rows[0]) - 1];
  const after = written[written.indexOf(rows.at(-1)!) + 1];
  for (const [line, row] of [
    [before, rows[0]],
    [after, rows.at(-1)!],
  ]) {
    if (!line || !signs.foreign.test(line.text)) continue;
    if (isBrokenRow(line, widest(rows), signs) || linesUp(line, row))
      throw foreignSign(line, signs);
  }
  if (rival && (isMazeLike(rival, signs) || goesOn(rival, widest(rows), signs))) {
    throw secondMaze(rival[0].number > rows[0].number ? rival[0] : rows[0]);
  }
  if (rows.length < 2 && written.length > 1) throw noMaze();
  return rows;
}

function mostWalledFirst(blocks: TextLine[][], signs: Signs): TextLine[][] {
  if (blocks.length === 1) return blocks;
  return blocks
    .map((block) => ({ block, walls: block.reduce((sum, row) => sum + wallsIn(row, signs), 0) }))
    .sort((one, other) => other.walls - one.walls)
    .map(({ block }) => block);
}

function isMazeLike(rows: readonly TextLine[], signs: Signs): boolean {
  const walled = rows.filter((row) => wallsIn(row, signs) >= 2);
  return walled.length >= LEAST_RIVAL && widest(walled) >= LEAST_RIVAL;
}

/** True for rows just as wide as those of the maze, which are more than a banner of walls. */
function goesOn(rival: readonly TextLine[], width: number, signs: Signs): boolean {
  const fits = rival.length > 1 && rival.every((row) => widthOf(row) === width);
  return fits && rival.some((row) => wallsIn(row, signs) < row.text.trim().length);
}

export function secondMaze(line: TextLine): InputError {
  return lineError(line, say.reading.secondMaze());
}

/** Takes away the indentation that all rows share. */
export function dedent(rows: readonly TextLine[]): TextLine[] {
  const [first, ...rest] = rows;
  const indentOf = (lines: readonly TextLine[]): number =>
    lines.reduce(
      (least, { text }) => Math.min(least, /\S/.exec(text)?.index ?? Infinity),
      Infinity,
    );
  // A pasted message loses the indentation of its first line alone.
  const lost = indentOf([first]) === 0 && widthOf(first) + indentOf(rest) === widest(rest);
  const framed = rest.every((row) => isBlank(row) || indentOf([row]) === indentOf(rest.slice(-1)));
  const cornered = rest.at(-1)?.text.trimStart()[0] === first.text[0] || /^[┌┏╔╭]/.test(first.text);
  if (lost && framed && cornered) return [first, ...rewrite(rest, cut(indentOf(rest)))];
  return rewrite(rows, cut(indentOf(rows)));
}

function cut(indent: number): (text: string) => string {
  return (text) => text.slice(indent);
}

/** True for a line that would be a row but for a stray sign, or for a remark after it. */
function isBrokenRow(line: TextLine, width: number, signs: Signs): boolean {
  const { text } = line;
  const at = text.search(signs.foreign);
  if (at < 0 || /^\s*\/\//.test(text)) return false;
  if (at >= width && width > 4 && text.slice(0, at).trim() !== '') return true;
  if (hasWords(text)) return false;
  const signCount = text.replace(/\s/g, '').length;
  const known = text.replace(new RegExp(`${signs.foreign.source}|\\s`, 'gi'), '').length;
  const wideEnough = width === Infinity || widthOf(line) >= width - 1;
  return wideEnough && hasWall(line, signs) && known > signCount / 2;
}

/** True for a line that lines up with a row, and holds an end or else numbers as that row does. */
function linesUp(line: TextLine, row: TextLine): boolean {
  const spacingOf = ({ text }: TextLine): string => text.trimEnd().replace(/\S/g, '0');
  if (spacingOf(line) !== spacingOf(row) || /\p{L}/u.test(line.text.replace(ENDS, '')))
    return false;
  if (line.text.search(ENDS) >= 0) return true;
  const signs = line.text.replaceAll(' ', '');
  const isSizeOrRuler = signs.length < 3 || /^0?1234/.test(signs);
  return !isSizeOrRuler && NUMBERS.test(line.text + row.text.replace(ENDS, ''));
}

function foreignSign(line: TextLine, { foreign, spell }: Signs): InputError {
  const at = line.text.search(foreign);
  const sign = String.fromCodePoint(line.text.codePointAt(at)!);
  return lineError(line, say.reading.unknownSign(quote(spell(sign))));
}

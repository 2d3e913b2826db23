import { say } from '../../../messages/phrase.ts';
import { dedent, findBlock, secondMaze } from './block.ts';
import { checkSize, type Reading } from '../ends.ts';
import { gcd } from '../gcd.ts';
import { evenest, expandTabs, isBlank, lineError, rewrite, type TextLine } from './lines.ts';
import { hasWords } from './signs.ts';
import type { Key } from './legend/key.ts';
import { surveyWalls } from './legend/survey.ts';
import { readDrawing } from './walls.ts';
import { asMicromouse, isContestMaze } from './named/micromouse.ts';

/** A wall with its posts. The first group is the sign for a post. */
const WALL = /([+o.*#])[-–—]{1,9}\1/i;
/** Word processors make one long dash of two or three hyphens: the widths of an en and an em dash. */
const DASH_WIDTHS = [
  [2, 3],
  [2, 2],
  [1, 2],
  [1, 3],
  [1, 1],
];

/** True for walls drawn as lines between posts, as in `+--+` and micromouse files. */
export function hasPosts(lines: readonly TextLine[]): boolean {
  const drawn = lines.filter(({ text }) => /[-–—|]/.test(text) && !hasWords(text));
  return drawn.some(({ text }) => WALL.test(text)) && drawn.some(({ text }) => text.includes('|'));
}

export function readPosts(lines: readonly TextLine[], key: Key): Reading {
  const [, post] = WALL.exec(lines.find(({ text }) => WALL.test(text) && !hasWords(text))!.text)!;
  const text = drawing(lines, post, key);
  const levels = text.flatMap((line, index) => (line.text.includes('+') ? index : []));
  const top = levels[0];
  const left = text[top].text.indexOf('+');
  const right = text[top].text.lastIndexOf('+');
  const across = text[top].text
    .split('+')
    .slice(1, -1)
    .reduce((step, run) => gcd(step, run.length + 1), 0);
  const down = (levels[1] ?? top) - top;
  if (across < 2 || down < 2) throw lineError(text[top], say.reading.strayPosts());
  for (const [row, level] of levels.entries()) {
    if (level === top + row * down) continue;
    if (level === levels[row - 1] + 1 && level < text.length - 2) throw secondMaze(text[level]);
    throw lineError(text[level], say.reading.missingLine());
  }
  const columns = (right - left) / across;
  const rows = levels.length - 1;
  checkSize(columns, rows);
  for (const [index, line] of text.entries()) {
    const within = index >= top && index <= levels[rows];
    if (!within && /[-|]/.test(line.text)) throw lineError(line, say.reading.noLastPosts());
    checkAlignment(line, left, right, across);
  }

  const isOpenAbove = (column: number, row: number): boolean => {
    const line = text[levels[row]];
    const run = line.text.slice(left + column * across + 1, left + (column + 1) * across);
    if (/-[^-]+-/.test(run)) throw lineError(line, say.reading.partWall());
    return !run.includes('-');
  };
  const isOpenBefore = (column: number, row: number): boolean =>
    text[levels[row] + 1].text[left + column * across] !== '|';
  const drawn = { left, top, across, down, columns, rows, isOpenAbove, isOpenBefore };
  const reading = readDrawing({ text, wallSigns: '+-|', key }, drawn);
  return /o/i.test(post) || isContestMaze(reading) ? asMicromouse(reading) : reading;
}

/** The lines of the maze alone, with `+` for posts and hyphens for dashes. */
function drawing(lines: readonly TextLine[], post: string, key: Key): TextLine[] {
  const signs = surveyWalls(lines, `${post}|`, '-–—', key);
  const block = findBlock(lines, signs).filter(
    (line) => !isBlank(line) && !/^[-\s]+$/.test(line.text),
  );
  const plain = rewrite(block, (text) => text.replace(new RegExp(`[${post}]`, 'gi'), '+'));
  const widths = plain.some(({ text }) => /[–—]/.test(text)) ? DASH_WIDTHS : [[1, 1]];
  const ways = widths.map(([en, em]) =>
    rewrite(plain, (text) => text.replaceAll('–', '-'.repeat(en)).replaceAll('—', '-'.repeat(em))),
  );
  const text = dedent(expandTabs(evenest(ways)));
  if (!text.some((line) => line.text.includes('+')))
    throw lineError(block[0], say.reading.noPosts());
  return text;
}

/** Every post and upright wall stands in a column of posts, and a row of posts is complete. */
function checkAlignment(line: TextLine, left: number, right: number, across: number): void {
  const { text } = line;
  let fits = !text.includes('+') || (text[left] === '+' && text[right] === '+');
  for (let at = 0; fits && at < text.length; at++) {
    if (text[at] === '+' || text[at] === '|')
      fits = at >= left && at <= right && (at - left) % across === 0;
  }
  if (!fits) throw lineError(line, say.reading.offTopRow());
}

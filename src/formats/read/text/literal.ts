import { say } from '../../../messages/phrase.ts';
import { noMaze } from './block.ts';
import { joinLines, lineError, LONGEST_ROW, type TextLine } from './lines.ts';
import { hasWords } from './signs.ts';
import { plainStep } from './table.ts';

/** A string, a comment, a bracket, a sign that begins another value, or a run of anything else. */
const TOKEN = /"[^"\n]*"|'[^'\n]*'|(?:\/\/|#).*|\/\*[^*]{0,400}\*\/|[[\]{}()=:]|[^"'/#[\]{}()=:]+/g;

/** An object with one list or string that is named as a row, and perhaps the number of the row. */
const ROW_OBJECT =
  /\{\s*(?:"\w+"\s*:\s*\d+\s*,\s*)?"(?:row|line|cell|tile|col(?!o)|data|value)\w*"\s*:\s*(\[[^[\]{}]*\]|"[^"\n]*")\s*(?:,\s*"\w+"\s*:\s*\d+\s*)?\}/gi;
/** A text with more lists and strings is other data, and is given up before all are gathered. */
const MOST_PARTS = 500_000;
const MOST_KINDS = 8;

/** The strings of one value in a program, and the insides of its innermost brackets. */
interface Value {
  readonly strings: TextLine[];
  readonly lists: TextLine[];
}

/**
 * The rows of the array literals in C, Python, JSON or the like: their strings, or their lists with
 * commas between the items. Gives nothing for text that holds no array that could be a maze.
 */
export function literalRows(lines: readonly TextLine[]): TextLine[] | undefined {
  if (!lines.some(({ text }) => /["'[{(]/.test(text))) return undefined;
  const source = withoutRowObjects(joinLines(lines));
  // Pairs are mostly coordinates, unless the array is all there is.
  const least = /^\s*\[\s*\[/.test(source) ? 2 : 3;
  const isDrawn = (text: string): boolean =>
    /[#█%01x*]|true/i.test(text) && !hasWords(text.replace(/true|false/gi, ''));
  const isList = (text: string): boolean =>
    text.split(',', least).length === least && !/["'][^"',]{2}|\d\d,/.test(text) && isDrawn(text);
  const isString = (text: string): boolean => text.length >= least && isDrawn(text);
  const values = valuesOf(source).map(({ strings, lists }) => ({
    strings,
    lists: listRows(lists),
  }));
  const usual = values.map(({ strings, lists }) =>
    twoFit(lists, isList) ? lists : twoFit(strings, isString) ? strings : [],
  );
  const found = usual.some((rows) => rows.length > 0)
    ? usual
    : values.map(({ strings, lists }) => {
        if (isRectangle(lists.map(({ text }) => text.split(',')))) return lists;
        return isRectangle(strings.map(({ text }) => Array.from(text))) ? strings : [];
      });
  // A line of words keeps the rows of two arrays from being taken for one maze.
  const rows = found.flatMap((each) =>
    each.length > 0 ? each.concat({ text: 'next value', number: 0 }) : [],
  );
  return rows.length > 0 ? rows : undefined;
}

/** True for even rows of a few signs, whichever those are. */
function isRectangle(rows: readonly string[][]): boolean {
  const width = rows[0]?.length;
  if (rows.length < 3 || width < 3 || rows.some((row) => row.length !== width)) return false;
  return new Set(rows.flat()).size <= Math.min(MOST_KINDS, (rows.length * width) / 2);
}

/** Takes the rows out of a list of objects that hold one each, and keeps the lines where they were. */
function withoutRowObjects(source: string): string {
  if (!/\}\s*,\s*\{/.test(source)) return source;
  let count = 0;
  return source.replace(ROW_OBJECT, (whole, row: string) => {
    if (++count > MOST_PARTS) throw noMaze();
    const breaks = whole.split('\n').length - row.split('\n').length;
    return /"[^"\s,]{2,}"/.test(row) && row[0] === '[' ? whole : row + '\n'.repeat(breaks);
  });
}

function twoFit(lines: readonly TextLine[], fits: (text: string) => boolean): boolean {
  return lines.findIndex(({ text }) => fits(text)) < lines.findLastIndex(({ text }) => fits(text));
}

function valuesOf(source: string): Value[] {
  let value: Value = { strings: [], lists: [] };
  const values = [value];
  const endValue = (): void => {
    if (value.strings.length + value.lists.length > 0)
      values.push((value = { strings: [], lists: [] }));
  };
  let list: { text: string; number: number } | undefined;
  let [number, parts] = [1, 0];
  for (const [token] of source.matchAll(TOKEN)) {
    const [sign] = token;
    const isPart = '[{(:'.includes(sign) || (sign === '"' && token.length > 3);
    if (isPart && ++parts > MOST_PARTS) throw noMaze();
    if ('[{('.includes(sign)) {
      list = { text: '', number };
    } else if (']})'.includes(sign)) {
      if (list) value.lists.push(list);
      else if (sign !== ')') endValue();
      list = undefined;
    } else if ('=:'.includes(sign)) {
      endValue();
      list = undefined;
    } else if (!'/#'.includes(sign)) {
      if (list) list.text += token;
      if (`"'`.includes(sign) && token.length > 3) {
        const rows = token.slice(1, -1).replace(/\\n$/, '').split('\\n');
        for (const text of rows) value.strings.push({ text, number });
      }
    }
    for (let at = token.indexOf('\n'); at >= 0; at = token.indexOf('\n', at + 1)) number++;
  }
  return values;
}

/** A row for each list; where one list holds the whole maze, a row for each of its lines. */
function listRows(lists: readonly TextLine[]): TextLine[] {
  const long = lists.filter(({ text }) => /[,;\s]/.test(text.trim()));
  return long.flatMap(({ text, number }) =>
    (long.length === 1 ? text.split('\n') : [text]).flatMap((part, index) =>
      part.split(';').flatMap((row) => {
        if (row.length > LONGEST_ROW) throw lineError({ text, number }, say.signs.longLine());
        const bare = row.trim().replace(/,$/, '');
        const items = plainStep(bare, ',') ? bare : bare.match(/"[^"]*"|'[^']*'|[^\s,]+/g)?.join();
        return items ? { text: items, number: number + index } : [];
      }),
    ),
  );
}

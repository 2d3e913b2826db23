import { hasWords } from './block.ts';
import { joinLines, type Line } from './lines.ts';

/** A string, a comment, a bracket, a sign that begins another value, or a run of anything else. */
const TOKEN = /"[^"\n]*"|'[^'\n]*'|(?:\/\/|#).*|\/\*[^*]{0,400}\*\/|[[\]{}()=:]|[^"'/#[\]{}()=:]+/g;
/** Stands between values, so that the rows of two arrays are never taken for one maze. */
const BREAK = 'another value';

/**
 * The rows of an array literal from C, Python, JSON or the like: its strings, or its innermost lists
 * with commas between their items. Gives nothing for text that holds no such array.
 */
export function literalRows(lines: readonly Line[]): Line[] | undefined {
  if (!lines.some(({ text }) => /["'[{(]/.test(text))) return undefined;
  const source = joinLines(lines);
  const strings: Line[] = [];
  const lists: Line[] = [];
  let list: { items: string[]; number: number } | undefined;
  let number = 1;
  for (const [token] of source.matchAll(TOKEN)) {
    if (/^["']/.test(token) && token.length > 3 && !/^.(?:\\n|\d\.0).$/.test(token)) {
      for (const text of token.slice(1, -1).split('\\n')) strings.push({ text, number });
      if (strings.at(-1)!.text === '') strings.pop();
      list = undefined;
    } else if (token === '=' || token === ':') {
      for (const rows of [strings, lists]) rows.push({ text: BREAK, number });
      list = undefined;
    } else if (/^[[{(]/.test(token)) {
      list = { items: [], number };
    } else if (/^[\]})]/.test(token)) {
      if (list) lists.push({ text: list.items.join(''), number: list.number });
      list = undefined;
    } else if (!/^[/#]/.test(token)) {
      list?.items.push(token);
    }
    for (let at = token.indexOf('\n'); at >= 0; at = token.indexOf('\n', at + 1)) number++;
  }
  // Pairs are mostly the coordinates in a caption, unless the array is all there is.
  const least = /^\s*\[\s*\[/.test(source) ? 2 : 3;
  const isRow = (text: string, length: number): boolean =>
    length >= least && /[#█%01x*]/i.test(text) && !hasWords(text.replace(/true|false/gi, ''));
  const listed = splitLists(lists);
  if (listed.filter(({ text }) => isRow(text, text.split(',', least).length)).length > 1)
    return listed;
  return strings.filter(({ text }) => isRow(text, text.length)).length > 1 ? strings : undefined;
}

/** A row for each list; where one list holds the whole maze, a row for each of its lines. */
function splitLists(lists: readonly Line[]): Line[] {
  const long = lists.filter(({ text }) => text !== BREAK && /[,;\s]/.test(text.trim()));
  return lists.flatMap((list) => {
    if (list.text === BREAK) return list;
    const parts = long.length === 1 ? list.text.split('\n') : [list.text];
    return parts.flatMap((part, index) =>
      part.split(';').flatMap((row) => {
        const items = row.match(/"[^"]*"|'[^']*'|[^\s,]+/g) ?? [];
        return items.length < 2 ? [] : { text: items.join(), number: list.number + index };
      }),
    );
  });
}

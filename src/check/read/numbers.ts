// Finds the coordinates in an answer, whatever their punctuation.
import { checkStepCount } from '../route.ts';

export interface Numbers {
  readonly values: readonly number[];
  /** What they can be: two to a place, one to a cell, or either. */
  readonly form: 'pairs' | 'ids' | 'either';
  /** Where the answer says which comes first. */
  readonly rowFirst?: boolean;
  /** True where they only name the ends, as a heading does. */
  readonly onlyEnds?: boolean;
}

const WHOLE = String.raw`\(?(-?\d{1,9})(?:\.0*)?\)?`;
const AXIS = String.raw`(?<![a-z])(x|y|row|r|column|col|c|i|j|行|列)["']? ?[=:]? ?`;
const BRACKETED = new RegExp(
  String.raw`[([{<]\s{0,20}${WHOLE}(?:\s{0,20}[,;|/、]\s{0,20}|\s{1,20}|\]\[)${WHOLE}\s{0,20}[)\]}>]`,
  'g',
);
const TRIPLE = /[([](\d{1,9}), ?(\d{1,9}), ?(\d{1,9})[)\]]/g;
const LABELLED = new RegExp(String.raw`${AXIS}${WHOLE}[\s,;"']{0,20}${AXIS}${WHOLE}`, 'g');
const END_WORD =
  /(?:start|begin|source|entr|goal|end|exit|target|dest|finish|from|\bto|起点|终点|入口|出口|从|到)[a-z ]{0,14}[:=]? ?$/;
const NUMBER = /(?<!\d)-?\d+(?:\.\d+)?/g;
const LIST_WORD = /path|route|solution|visit\w*|move|go|to|at|cell|pos\w*|back\w*|路径/g;

export function findNumbers(given: string): Numbers {
  const text = withoutThirds(given);
  const marked = [pairsIn(text, BRACKETED), pairsIn(text, LABELLED)].reduce((one, other) =>
    other.values.length > one.values.length ? other : one,
  );
  if (marked.values.length > 4) return marked;
  const bare = bareNumbers(text.replace(BRACKETED, ' ').replace(LABELLED, ' '));
  return bare.values.length > marked.values.length ? bare : marked;
}

/** A place may carry its distance or its number in the list, before or after it. */
function withoutThirds(text: string): string {
  const triples = [...text.matchAll(TRIPLE)];
  if (triples.length < 2) return text;
  const counts = (at: number): boolean =>
    triples.every((triple, index) => Number(triple[at]) === Number(triples[0][at]) + index);
  return text.replace(TRIPLE, counts(1) && !counts(3) ? '($2, $3)' : '($1, $2)');
}

function pairsIn(text: string, pattern: RegExp): Numbers {
  const values: number[] = [];
  const ends = new Set<number>();
  let axis: string | undefined;
  let after = 0;
  for (const match of text.matchAll(pattern)) {
    const lead = text.slice(Math.max(after, match.index - 24), match.index);
    after = match.index + match[0].length;
    if (lead.length > 1 && END_WORD.test(lead)) ends.add(values.length);
    if (pattern === BRACKETED) values.push(Number(match[1]), Number(match[2]));
    else if (match[1] === (axis ??= match[1])) values.push(Number(match[2]), Number(match[4]));
    else values.push(Number(match[4]), Number(match[2]));
    checkStepCount(values.length / 2 - 1);
  }
  // To many programs x is the row, so only these names settle it.
  const rowFirst = axis && /^[rc行列]/.test(axis) ? /^[r行]/.test(axis) : undefined;
  if (ends.size * 2 === values.length) {
    return { values, form: 'pairs', rowFirst, onlyEnds: ends.size <= 2 };
  }
  // A place that is called the start or the goal is on the path only if the path runs on from it.
  const runsOn = (at: number, next: number): boolean =>
    !ends.has(next) &&
    Math.abs(values[at] - values[next]) + Math.abs(values[at + 1] - values[next + 1]) <= 2;
  const isKept = (at: number): boolean =>
    ends.size > 4 || !ends.has(at) || runsOn(at, at - 2) || runsOn(at, at + 2);
  const kept = ends.size > 0 ? values.filter((_, at) => isKept(at - (at % 2))) : values;
  return { values: kept, form: 'pairs', rowFirst };
}

function bareNumbers(text: string): Numbers {
  const lines: number[][] = [];
  let count = 0;
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    if (/^\W{0,9}(?:start|goal|end|exit|size)\w* ?[:=][^:]{0,20}$/.test(line)) continue;
    const list = line.replace(/^[^\d]*:/, '');
    if (/\p{L}/u.test(list.replace(LIST_WORD, ''))) continue;
    const numbers = list.match(NUMBER)?.map(Number);
    if (numbers?.every(Number.isInteger)) lines.push(numbers);
    checkStepCount((count += numbers?.length ?? 0) / 3);
  }
  // A number on a line of its own, among longer lines, is a count.
  const long = lines.filter((line) => line.length > 1);
  const listed = long.length > 0 && lines.length - long.length <= 2 ? long : lines;
  const isNumbered =
    listed.length > 1 &&
    listed.every((line, at) => line.length === 3 && line[0] === listed[0][0] + at);
  const values = isNumbered ? listed.flatMap((line) => line.slice(1)) : listed.flat();
  const paired = isNumbered || (listed.length > 1 && listed.every((line) => line.length === 2));
  if (values.length % 2 === 1) return { values, form: 'ids' };
  return { values, form: paired || /\d,\d+(?: |;| ?-+> ?)+\d+,\d/.test(text) ? 'pairs' : 'either' };
}

// Finds the moves in an answer that gives them as letters, words or arrows.
import { quote } from '../../core/errors.ts';
import { WAIT } from '../../core/rules/rules.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { checkStepCount } from '../route.ts';

const { read } = say.checking;

export interface Directions {
  /** Each a slot of a square, or `WAIT`. */
  readonly moves: readonly number[];
  readonly note: Phrase;
  /** What stands among the moves and is none. */
  readonly problem?: Phrase;
}

/** Names for up, right, down, left and wait. */
function named(...names: string[]): Map<string, number> {
  return new Map(names.flatMap((list, move) => list.split(' ').map((name) => [name, move])));
}

const WORDS = named(
  'up north 上 北',
  'right east 右 东',
  'down south 下 南',
  'left west 左 西',
  'wait stay 等 停',
);
const NOTATIONS = [
  { note: read.words(), signs: WORDS },
  { note: read.letters('UDLR'), signs: named('u', 'r', 'd', 'l') },
  { note: read.letters('NESW'), signs: named('n', 'e', 's', 'w') },
  { note: read.letters('WASD'), signs: named('w', 'd', 's', 'a') },
  { note: read.arrows(), signs: named('↑ ^ ⬆ ▲', '→ > ➡ ▶', '↓ v ⬇ ▼', '← < ⬅ ◀', '○') },
];
type Signs = (typeof NOTATIONS)[number]['signs'];

const TOKEN = /\d+|[a-z]+|[\p{L}↑→↓←^<>⬆➡⬇⬅▲▶▼◀○]/gu;
/** Words that may stand between moves. */
const FILLER =
  /^(?:go|going|move[ds]?|moving|walk|steps?|then|and|x|times|to|the|dir|direction|[向往走再步格待]|然|后)$/;
/** English that is spelt in the letters of moves. */
const LOOKALIKE = /^(?:a|as|was|saw|sad|add|see|seen|new|news|we|sense|dull|url)$/;

/** A line's moves, where a count is negative. */
type Stretch = number[];

/** The readings that take in the most moves. D, S and W each belong to two sets of letters. */
export function findDirections(text: string): Directions[] {
  const found = NOTATIONS.map(({ note, signs }) => ({
    note,
    signs,
    stretches: [] as Stretch[],
    size: 0,
    loneWord: undefined as string | undefined,
    problem: undefined as Phrase | undefined,
  }));
  for (const [segment] of text.replace(/[-=]{1,3}>|<-{1,3}/g, ' ').matchAll(/[^\n:=]+/g)) {
    if (!/[^\d\s,()[\]]/.test(segment)) continue;
    const tokens = segment.match(TOKEN) ?? [];
    for (const each of found) {
      const { stretch, size, stray } = stretchOf(tokens, each.signs);
      if (size === 0) {
        // In a list of one move a line, a line of one other word is a slip.
        const isListed = each.size > 0 && each.size === each.stretches.length;
        if (isListed && /^\s*[a-z]+\s*$/.test(segment) && !FILLER.test(segment.trim()))
          each.loneWord ??= tokens[0];
        continue;
      }
      const slip = stray ?? each.loneWord;
      each.stretches.push(stretch);
      checkStepCount((each.size += size));
      if (slip) each.problem ??= say.checking.notAMove(quote(slip));
    }
  }
  const most = Math.max(1, ...found.map(({ size }) => size));
  return found
    .filter(({ size }) => size === most)
    .flatMap(({ stretches, note, problem }) =>
      spellOut(stretches, most).map((moves) => ({ moves, note, problem })),
    );
}

/** The moves among some tokens. There are none where other words outweigh them. */
function stretchOf(
  tokens: readonly string[],
  signs: Signs,
): { stretch: Stretch; size: number; stray?: string } {
  const stretch: Stretch = [];
  const isProse = tokens.some((token) => /^(?:path|found|is|has|there)$/.test(token));
  let [size, others] = [0, 0];
  let pending: string | undefined;
  let stray: string | undefined;
  for (const token of tokens) {
    if (token[0] <= '9') {
      stretch.push(-1 - Number(token));
      continue;
    }
    const before = stretch.length;
    const whole = signs.get(token) ?? (WORDS.get(token) === WAIT && size > 0 ? WAIT : undefined);
    if (isProse && LOOKALIKE.test(token)) continue;
    if (whole !== undefined) stretch.push(whole);
    else if (isSpeltIn(token, signs)) for (const sign of token) stretch.push(signs.get(sign)!);
    if (stretch.length > before) {
      size += stretch.length - before;
      stray ??= pending;
    } else if (token !== '→' && token !== '>' && !FILLER.test(token)) {
      others++;
      if (size > 0) pending ??= token;
    }
  }
  return { stretch, size: size > others + Number(others > 0 && size < 3) ? size : 0, stray };
}

function isSpeltIn(token: string, signs: Signs): boolean {
  for (const sign of token) if (!signs.has(sign)) return false;
  return true;
}

/** Repeats moves by their counts, which stand before them or after: both, where it does not show. */
function spellOut(stretches: readonly Stretch[], size: number): number[][] {
  const isNumbered =
    stretches.length > 2 &&
    stretches[0][0] < 0 &&
    stretches.every((stretch, at) => stretch[0] === stretches[0][0] - at);
  const lines = isNumbered ? stretches.map((stretch) => stretch.slice(1)) : stretches;
  const items = lines.flat();
  const counts = items.filter((item) => item < 0);
  const isTotal = counts.length === 1 && size > 2 && -1 - counts[0] === size;
  if (counts.length === 0 || (isTotal && (items[0] < 0 || items.at(-1)! < 0))) {
    return [items.filter((item) => item >= 0)];
  }
  const leads = lines.some((line) => line[0] < 0);
  const trails = lines.some((line) => line.at(-1)! < 0);
  return (leads === trails ? [-1, 1] : [leads ? -1 : 1]).map((side) => {
    const moves: number[] = [];
    for (const [at, item] of items.entries()) {
      if (item < 0) continue;
      const times = items[at + side] < 0 ? -1 - items[at + side] : 1;
      checkStepCount(moves.length + times);
      for (let time = 0; time < times; time++) moves.push(item);
    }
    return moves;
  });
}

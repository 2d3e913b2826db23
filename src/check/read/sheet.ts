// Finds a drawing of the maze in an answer. The maze is known, so the drawing is laid over it.
import type { Grid } from '../../core/grid/grid.ts';
import { tidyLines } from '../../formats/read/text/lines.ts';
import { hasWords } from '../../formats/read/text/signs.ts';

/** Stands for any wall. */
export const WALL = '\0';

export interface Sheet {
  /** The sign on a tile: `WALL`, a space, or any other. */
  readonly signAt: (x: number, y: number) => string;
  /** True where walls are lines, between which a path need only be marked in the cells. */
  readonly thin: boolean;
}

export interface Found {
  /** Absent where the drawing is of some other maze. */
  readonly sheet?: Sheet;
  readonly rows: number;
  /** The answer without its drawings. */
  readonly rest: string;
}

const LINES = '-|+▪─━│┃═║┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╭╮╯╰╴╵╶╷┏┓┗┛┣┫┳┻╋';
/** The later ones also serve as marks or stand in lists, so they yield to the earlier. */
const SURE_WALLS = ['█▓▒■⬛▪', '#▫', '%'];
const WALL_SETS = [...SURE_WALLS, LINES, '1', 'Xx', 'Ww', '*'];
const PUNCTUATION = ` \t,;'"[]{}`;
const SAMPLE = 200;
const LEAST_AGREEMENT = 0.85;
/** Lines of other output that may follow a drawing and hold the sign of a wall. */
const SLACK = 40;

/** The columns of text that a column of tiles takes up. */
type Ruling = (x: number) => readonly [from: number, to: number];

/** `matters` says which tiles a drawing must agree on. */
export function findSheet(
  answer: string,
  tiles: Grid,
  matters: (x: number, y: number) => boolean,
): Found | undefined {
  const { columns, rows } = tiles.plan;
  const sets = WALL_SETS.filter((walls) => mayDraw(answer, walls, columns));
  if (sets.length === 0) return undefined;
  const all = tidyLines(withColoursAsSigns(answer)).map(({ text }) => text);
  const sample = sampleOf(columns, rows).filter(([x, y]) => matters(x, y));
  let stranger: Found | undefined;
  for (const walls of sets) {
    const isRow = rowPattern(walls);
    const drawn = all.filter((line) => isRow.test(line));
    // Wholly blank rows are floor in a maze without a frame, and spacing anywhere else.
    const spacings = [all.filter((line) => line.trim()), all];
    let best = { misses: sample.length * (1 - LEAST_AGREEMENT) + 1e-9, block: [] as string[] };
    let sheet: Sheet | undefined;
    for (const lines of spacings[0].length < all.length ? spacings : [all]) {
      const last = lines.findLastIndex((line) => Array.from(walls).some((it) => line.includes(it)));
      const lowest = Math.min(last, lines.length - rows);
      for (const ruling of rulingsOf(drawn, walls)) {
        for (let top = lowest; top >= Math.max(0, last - 2 * rows - SLACK); top--) {
          const signAt = reader(lines, top, ruling, walls);
          let misses = 0;
          for (let at = 0; at < sample.length && misses < best.misses; at++) {
            const [x, y] = sample[at];
            if ((signAt(x, y) === WALL) === tiles.has(y * columns + x)) misses++;
          }
          if (misses >= best.misses) continue;
          best = { misses, block: lines.slice(top, top + rows) };
          sheet = { signAt, thin: walls === LINES };
        }
      }
    }
    const isSure = SURE_WALLS.includes(walls) || walls === LINES;
    const block = new Set(best.block);
    const rest = (): string =>
      all.filter((line) => !block.has(line) && !(isSure && isRow.test(line))).join('\n');
    if (sheet && (isSure || best.block.every((line) => !/\(|\d,\d+ \d/.test(line)))) {
      return { sheet, rows, rest: rest() };
    }
    const count = drawn.filter((line) => !hasWords(line)).length;
    if (isSure && count > 2) stranger ??= { rows: count, rest: rest() };
  }
  return stranger;
}

function rowPattern(walls: string): RegExp {
  // Dashes and bars also stand between coordinates.
  if (walls === LINES)
    return new RegExp(`^[^\\d${LINES.slice(1)}-]*[${LINES}](?!>)\\D*[${LINES}](?!>)`);
  return new RegExp(`[${walls}][^${walls}]*[${walls}]`);
}

/** A quick look, which spares a long list of steps the search for a drawing. */
function mayDraw(answer: string, walls: string, columns: number): boolean {
  if (walls === '1') {
    return (
      new RegExp(`^[ [{]*(?:[\\d*.a-z][, \\t]{0,3}){${Math.min(columns, 30)}}`, 'im').test(
        answer,
      ) &&
      /1[, \t]{0,3}[01][, \t]{0,3}[01]|0[, \t]{0,3}[01][, \t]{0,3}[01]/.test(answer) &&
      answer.length < 40 * columns * columns + 1e6
    );
  }
  if (walls === LINES) return /[|│┃║]/.test(answer);
  return (
    new RegExp(`[${walls}]`).test(answer) &&
    (SURE_WALLS.includes(walls) || new RegExp(`[${walls}] ?[${walls}]`).test(answer))
  );
}

function sampleOf(columns: number, rows: number): [x: number, y: number][] {
  const size = columns * rows;
  // A stride of the golden ratio falls in step with no pattern of walls.
  const tileOf = (at: number): number =>
    size <= SAMPLE ? at : Math.floor(((at * 0.6180339887) % 1) * size);
  return Array.from({ length: Math.min(size, SAMPLE) }, (_, at) => [
    tileOf(at) % columns,
    Math.floor(tileOf(at) / columns),
  ]);
}

function rulingsOf(drawn: readonly string[], walls: string): Ruling[] {
  const wall = new RegExp(`[${walls}]`);
  const margins = [wall, /[^\s[{'"]/].map((first) =>
    drawn.slice(-SLACK).reduce((least, line) => Math.min(least, line.search(first)), Infinity),
  );
  const middle = drawn.at(drawn.length >> 1)?.search(wall) ?? 0;
  return [...new Set([0, middle, ...margins.filter((it) => it >= 0 && it < Infinity)])].flatMap(
    (left) => [
      ...[1, 2, 3, 4, 5].map((width): Ruling => (x) => [left + x * width, left + (x + 1) * width]),
      ...(walls === LINES ? [3, 4, 5, 6] : []).map((across): Ruling => (x) => {
        const post = left + (x >> 1) * across;
        return x % 2 === 0 ? [post, post + 1] : [post + 1, post + across];
      }),
    ],
  );
}

function reader(
  lines: readonly string[],
  top: number,
  ruling: Ruling,
  walls: string,
): Sheet['signAt'] {
  return (x, y) => {
    const line = lines[top + y];
    const [from, to] = ruling(x);
    for (let at = from; at < Math.min(to, line.length); at++) {
      const sign = line[at];
      if (PUNCTUATION.includes(sign)) continue;
      const isMark = sign === '+' && (x % 2 === 1 || y % 2 === 1);
      return walls.includes(sign) && !isMark ? WALL : sign;
    }
    return ' ';
  };
}

// oxlint-disable-next-line no-control-regex -- the colour codes of a terminal
const COLOURED = /\x1b\[([\d;]{0,40})m([^\x1b]*)/g;

/** A path may differ from the floor only in colour, so each colour of floor gets a sign of its own. */
function withColoursAsSigns(answer: string): string {
  const signs = new Map<string, string>();
  return answer.replace(COLOURED, (_, colour: string, text: string) => {
    if (/(?:^|;)0*$|^[34]9$/.test(colour) && !/[34]8;/.test(colour)) return text;
    if (!signs.has(colour)) signs.set(colour, String.fromCharCode(0xe000 + (signs.size % 256)));
    const fills = /(?:^|;)(?:4[0-8]|10[0-7]|7)(?:;|$)/.test(colour.replace(/38;.*/, ''));
    return text.replace(fills ? /[ .]/g : /\./g, signs.get(colour)!);
  });
}

// Before signs can be judged, the rows of the maze must be told from titles. This finds the signs
// that rows are made of, whatever they mean.
import { GOAL_SIGNS, START_SIGNS } from '../../ends.ts';
import { noMaze } from '../block.ts';
import { isBlank, widthOf, type TextLine } from '../lines.ts';
import { anyOf, hasWords, signSet, type Signs } from '../signs.ts';
import { STAND_INS } from '../stand-ins.ts';
import { ARROWS, FLOORS, Look, lookOf, SOLIDS, usualWall } from './conventions.ts';
import { EMPTY, type Key } from './key.ts';

/** So many lines tell what a text is made of. */
const SAMPLE = 200;
/** A size, a place or a number such as #1, unless the maze is only two tiles wide. */
const SIZE = /^\s*(?:\d+[\s,;]+|# ?)\d+\s*$/;

export interface Survey extends Signs {
  /** The signs, in upper case, that are in most rows. */
  readonly staples: string;
}

/** The signs of a text of tiles. Its `wall` is a first guess, good enough to find the maze's edges. */
export function surveyTiles(lines: readonly TextLine[], key: Key): Survey {
  const filled = lines.filter((line) => !isBlank(line));
  const unsized = filled.filter(({ text }) => !SIZE.test(text));
  const written = unsized.length > 1 ? unsized : filled;
  const step = Math.ceil(written.length / SAMPLE);
  const sample = written.filter(({ text }, at) => at % step === 0 && !isProse(text));
  const spread = spreadOf(sample);
  const most = Math.max(...spread.values());
  const staples = [...spread.keys()].filter((sign) => spread.get(sign)! > most / 2).join('');
  const widths = sample.map(widthOf).sort((one, other) => one - other);
  // A short title must not bring its own wall, as "No. 1" would.
  const wide = spreadOf(sample.filter((line) => widthOf(line) >= widths[widths.length >> 1] - 1));
  const usual =
    usualWall((sign) =>
      wide.has(sign) || lookOf(sign) === Look.Solid ? (spread.get(sign) ?? 0) : 0,
    ) ?? '';
  const given = key.signsFor('wall').join('');
  const known = FLOORS + EMPTY + (usual === '1' ? '23' : '');
  // A path of stars may be in more rows than the walls are.
  const solids = usual === '*' ? Array.from(SOLIDS).filter((sign) => wide.has(sign)) : [];
  const held =
    staples + solids.join('') + signsOfRows(written, staples + given + usual, known + SOLIDS);
  const [heaviest] = staples.split('').sort((one, other) => lookOf(other) - lookOf(one));
  if (!heaviest && !given) throw noMaze();
  const isUsual = usual && (staples.includes(usual) || lookOf(heaviest) < Look.Neutral);
  const walls = given || (isUsual ? usual : heaviest);
  return { ...signsOf(walls, known + held + usual, key), staples };
}

/** The signs of a drawing with thin walls, in which a path may be shown by dots or arrows. */
export function surveyWalls(
  lines: readonly TextLine[],
  walls: string,
  others: string,
  key: Key,
): Signs {
  const usual = `${others}.*·•${Object.values(ARROWS).join('')}`;
  return signsOf(walls, usual + signsOfRows(lines, walls, usual), key);
}

function signsOf(walls: string, others: string, key: Key): Signs {
  const signs = anyOf(` \t${walls}${others}${key.signs}${START_SIGNS}${GOAL_SIGNS}`);
  return {
    wall: signSet(walls),
    foreign: new RegExp(`[^${signs}${STAND_INS}]`, 'i'),
    spell: (sign) => key.spell(sign),
  };
}

/** Rows may be of letters too, but seldom of three different ones in a run. */
function isProse(text: string): boolean {
  const start = text.slice(0, SAMPLE);
  const words = hasWords(start) ? start.toUpperCase().match(/\p{L}{3,}/gu)! : [];
  return words.some((word) => new Set(word).size > 2 && new Set(word).size > word.length / 3);
}

/** By sign, in upper case: how many of the lines hold it. */
function spreadOf(lines: readonly TextLine[]): Map<string, number> {
  const spread = new Map<string, number>();
  const lastLineWith = new Uint16Array(1 << 16);
  lines.forEach((line, index) => {
    const text = line.text.toUpperCase();
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (lastLineWith[code] === index + 1) continue;
      lastLineWith[code] = index + 1;
      if (text[at].trim()) spread.set(text[at], (spread.get(text[at]) ?? 0) + 1);
    }
  });
  return spread;
}

/** Every sign from the first line that is surely a row to the last. A row holds some of the `staples`. */
function signsOfRows(lines: readonly TextLine[], staples: string, usual: string): string {
  const staple = new RegExp(`[${anyOf(staples)}]`, 'i');
  const uncommon = new RegExp(`[^${anyOf(staples)} \t]+`, 'gi');
  const known = new RegExp(`[${anyOf(usual + START_SIGNS + GOAL_SIGNS)}${STAND_INS}]`, 'gi');
  const drawn = lines
    .filter(({ text }) => staple.test(text) && !/^\s*\/\//.test(text))
    .map((line) => ({ line, rest: line.text.match(uncommon)?.join(' ') ?? '' }))
    .map((row) => ({ ...row, isWordy: hasWords(row.rest) }));
  const plain = drawn.filter(({ isWordy }) => !isWordy).map(({ line }) => line);
  const width = plain.map(widthOf).sort((one, other) => one - other)[plain.length >> 1];
  const isSpaced = plain.filter(({ text }) => text.trim().includes(' ')).length > 1;
  const isSure = ({ line, rest, isWordy }: (typeof drawn)[number]): boolean => {
    if (isWordy || widthOf(line) < width - 1) return false;
    const isWalled = [0, width - 1].every((at) => staple.test(line.text[at] ?? ''));
    if (isWalled && widthOf(line) === width && !/\p{L}|\d/u.test(rest)) return true;
    const strange = rest.replace(known, '').replaceAll(' ', '').length;
    if (strange > 0 && (widthOf(line) > width + 1 || (!isSpaced && /\S\s+\S/.test(line.text))))
      return false;
    return strange < line.text.replace(/\s/g, '').length / 2;
  };
  const signs = new Set<string>();
  for (const row of drawn.slice(drawn.findIndex(isSure), drawn.findLastIndex(isSure) + 1)) {
    // Marks side by side look like a word, but their row is as wide as the others, and unspaced.
    if (row.isWordy && (widthOf(row.line) !== width || /\S\s+\S/.test(row.line.text))) continue;
    for (const sign of new Set(row.rest)) signs.add(sign);
  }
  return [...signs].join('');
}

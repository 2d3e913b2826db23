// Letters drawn for mazes: a font's curves fray at 14 cells high, and its counters close.
import { blank, type Mask } from '../masks/mask.ts';

/** The cells of a letter. Its first row is `top` rows under the top of a capital. */
export interface Glyph extends Mask {
  readonly top: number;
}

export const CAP_HEIGHT = 14;
const PEN = { width: 3, height: 2 };
/** Room for an accent over a capital, and for a tail. */
const [ABOVE, BELOW] = [4, 5];

/**
 * The ways of the pen: strokes parted by spaces, each a row of points, each point a column and a
 * row in base 36. Small letters begin on row 4, and all stand on row c.
 */
const STROKES: Readonly<Record<string, string>> = {
  A: '0c033040737c 0878',
  B: '000c5c6b675606 0050616556',
  C: '716020020a2c6c7b',
  D: '000c4c79734000',
  E: '60000c6c 0656',
  F: '60000c 0656',
  G: '716020020a2c6c7b7757',
  H: '000c 707c 0676',
  I: '0040 202c 0c4c',
  J: '30606b5c1c0b09',
  K: '000c 70260626 277c',
  L: '000c5c',
  M: '0c001057 a09057 a0ac',
  N: '0c00107c8c80',
  O: '2050727a5c2c0a0220',
  P: '0c005061665707',
  Q: '2050727a5c2c0a0220 599e',
  R: '0c005061665707 376b6c',
  S: '61501001051656676b5c1c0b',
  T: '0080 404c',
  U: '000a2c5c7a70',
  V: '00024c 80824c',
  W: '00062c3c63 c0c6ac9c63',
  X: '00017b7c 70710b0c',
  Y: '000147 808147 474c',
  Z: '0070710b0c7c',
  a: '1454656c 6818090b1c6c',
  b: '000c5c6b655404',
  c: '5414050b1c5c',
  d: '606c1c0b051464',
  e: '0868655414050b1c5c',
  f: '5030212c 0454',
  g: '6c1c0b051464 646g5h1h',
  h: '000c 0454656c',
  i: '00 040c',
  ı: '040c',
  j: '20 242g1h0h',
  k: '000c 642808 386c',
  l: '000c',
  m: '0c0494a5ac 545c',
  n: '0c0454656c',
  o: '1454656b5c1c0b0514',
  p: '0h0454656b5c0c',
  q: '6h6414050b1c6c',
  r: '040c 06243444',
  s: '541405071848595b4c0c',
  t: '111b2c4c 0444',
  u: '040b1c6c64',
  v: '04073c 64673c',
  w: '04082c56 a4a88c56',
  x: '046c 640c',
  y: '04054c 84853f2h0h',
  z: '0464650b0c6c',
  ß: '0c011040515336 36686b5c4c',
  Ł: '202c7c 0864',
  ł: '202c 0744',
  0: '1050616b5c1c0b0110',
  1: '02202c',
  2: '0201105061650a0c6c',
  3: '011050616556 2656676b5c1c0b',
  4: '00081878 505c',
  5: '60000656676b5c1c0b',
  6: '5010010b1c5c6b675606',
  7: '0060622c',
  8: '105061655616050110 16070b1c5c6b6756',
  9: '1c5c6b61501001061767',
  '-': '0828',
  '.': '0c',
  "'": '0002',
  '’': '0002',
  '!': '0008 0c',
};

/** Accents by their combining signs, as rows of cells. */
const ACCENTS: Readonly<Record<string, readonly string[]>> = {
  '\u0300': ['###..', '.####'],
  '\u0301': ['..###', '####.'],
  '\u0302': ['.###.', '##.##'],
  '\u0303': ['####.##', '##.####'],
  '\u0304': ['#######'],
  '\u0307': ['###', '###'],
  '\u0308': ['##...##', '##...##'],
  '\u030a': ['###', '#.#', '###'],
  '\u030c': ['##.##', '.###.'],
};

/** A letter with its accent, or nothing where the alphabet lacks either. */
export function glyphOf(letter: string): Glyph | undefined {
  const [base, mark, more] = letter.normalize('NFD');
  const accent = mark === undefined ? [] : ACCENTS[mark];
  const strokes = STROKES[mark && base === 'i' ? 'ı' : base];
  if (!strokes || !accent || more) return undefined;
  const points = strokes.split(' ').flatMap(pointsAlong);
  const body = Math.max(...points.map(([x]) => x)) + PEN.width;
  const width = Math.max(body, accent[0]?.length ?? 0);
  const { dots, height } = blank({ width, height: ABOVE + CAP_HEIGHT + BELOW });
  const ink = (x: number, y: number, across = 1): unknown =>
    dots.fill(1, (ABOVE + y) * width + x, (ABOVE + y) * width + x + across);
  for (const [x, y] of points) {
    for (let row = 0; row < PEN.height; row++) ink(x + ((width - body) >> 1), y + row, PEN.width);
  }
  // A dot stands on a thin neck, in the middle.
  if (!mark && 'ij'.includes(base)) for (const y of [2, 3]) ink(width - 2, y);
  const accentTop = Math.min(...points.map(([, y]) => y)) - 1 - accent.length;
  accent.forEach((row, y) => {
    const left = (width - row.length) >> 1;
    for (let x = 0; x < row.length; x++) if (row[x] === '#') ink(left + x, accentTop + y);
  });
  return { width, height, dots, top: -ABOVE };
}

function pointsAlong(stroke: string): number[][] {
  const corners = stroke.match(/../g)!.map((pair) => Array.from(pair, (at) => parseInt(at, 36)));
  return corners.flatMap((to, at) => {
    const from = corners[Math.max(0, at - 1)];
    const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    // Halves round away from the start, so that mirrored strokes stay mirrored.
    const along = (axis: number, step: number): number => {
      const way = to[axis] - from[axis];
      return from[axis] + Math.sign(way) * Math.round((Math.abs(way) * step) / steps);
    };
    return Array.from({ length: steps }, (_, step) => [along(0, step + 1), along(1, step + 1)]);
  });
}

import { InputError, quote } from '../../../core/errors.ts';
import { idsOf, spelling } from '../../../core/options.ts';
import { say } from '../../../messages/phrase.ts';
import { INCH, MILLIMETRE, papers, type Size } from './paper.ts';

export interface Paper extends Size {
  /** As a message calls it. */
  readonly name: string;
}

const NAMED: Readonly<Record<string, Paper>> = {
  a3: { name: 'A3', width: 841.89, height: 1190.55 },
  a4: { name: 'A4', ...papers.a4 },
  a5: { name: 'A5', width: 419.53, height: 595.28 },
  b5: { name: 'B5', width: 498.9, height: 708.66 },
  letter: { name: 'Letter', ...papers.letter },
  legal: { name: 'Legal', width: 612, height: 1008 },
};

const UNITS = { in: INCH, cm: 10 * MILLIMETRE, mm: MILLIMETRE };
type Unit = keyof typeof UNITS;

const UNIT_SPELLINGS: readonly [RegExp, Unit][] = [
  [/inch(es)?|in\.|["“”]|['′]{2}|英寸/g, 'in'],
  [/centimet(er|re)s?|厘米/g, 'cm'],
  [/millimet(er|re)s?|毫米/g, 'mm'],
];
const SIDE = String.raw`(\d+(?:[.,]\d+)?)(?:[ -](\d)[/⁄](\d+))?\s*(in|cm|mm)?`;
const SIDES = new RegExp(String.raw`^${SIDE}\s*(?:[x×✕*х乘]|by)\s*${SIDE}$`);

/** A bare 6x9 is in inches and a bare 148x210 in millimetres. What lies between could be either. */
const MOST_BARE_INCHES = 14;
const LEAST_BARE_MILLIMETRES = 100;
const SHORTEST_SIDE = 100 * MILLIMETRE;
const LONGEST_SIDE = 24 * INCH;

/**
 * Reads a page size as people write it: `A5`, `6x9`, `8½" × 11"`, `14,8 x 21 cm`. A blank one is A4.
 * @throws InputError where it is no size, lacks a unit that it needs, or is out of range.
 */
export function readPaper(typed = ''): Paper {
  const text = UNIT_SPELLINGS.reduce(
    (all, [spelt, unit]) => all.replace(spelt, unit),
    String(typed)
      .replace(/[¼-¾⅛-⅞]/g, ' $&')
      .normalize('NFKC')
      .toLowerCase(),
  )
    .replace(/\s+/g, ' ')
    .trim();
  const id = spelling(text).replace(/^(us|din)/, '') || 'a4';
  if (Object.hasOwn(NAMED, id)) return NAMED[id];

  const match = SIDES.exec(text);
  if (!match) throw new InputError(say.paperSize.unknown(idsOf(NAMED), quote(typed)));
  const [across, down] = [match.slice(1, 4), match.slice(5, 8)].map(lengthOf);
  const unit = (match[8] ?? match[4] ?? bareUnit(across, down)) as Unit;
  const firstUnit = (match[4] ?? unit) as Unit;
  const [width, height] = [across * UNITS[firstUnit], down * UNITS[unit]];
  if (![width, height].every((side) => side >= SHORTEST_SIDE - 0.01 && side <= LONGEST_SIDE)) {
    throw new InputError(say.paperSize.outOfRange(quote(typed)));
  }
  return { name: `${across}${firstUnit === unit ? '' : firstUnit}×${down} ${unit}`, width, height };
}

function lengthOf([whole, above = '0', below = '1']: string[]): number {
  return Number(whole.replace(',', '.')) + Number(above) / Number(below);
}

function bareUnit(across: number, down: number): Unit {
  if (Math.max(across, down) <= MOST_BARE_INCHES) return 'in';
  if (Math.min(across, down) >= LEAST_BARE_MILLIMETRES) return 'mm';
  throw new InputError(say.paperSize.needsUnit(`${across}x${down}`));
}

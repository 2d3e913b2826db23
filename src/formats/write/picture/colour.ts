import named from 'color-name';
import { InputError, quote } from '../../../core/errors.ts';
import { spelling } from '../../../core/options.ts';
import { colourOf } from '../../../draw/channels.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';

const NAMES = new Map<string, readonly number[]>(Object.entries(named));

/** Reads a CSS colour name, hex digits or `rgb(…)`, and gives `#rrggbb`; or nothing for a blank. */
export function readColour(name: Phrase, typed?: string): string | undefined {
  // A number is most likely 0xff0000, whose decimal digits could pass for another colour.
  if (typeof typed === 'number') throw new InputError(say.writing.colourAsNumber(name));
  const text = (typed ?? '').normalize('NFKC').trim().toLowerCase();
  if (text === '') return undefined;
  const digits = /^(?:#|0x)?([\da-f]{3}|[\da-f]{6})$/.exec(text)?.[1];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  const numbers = /^(?:rgb\s*\(\s*)?(\d+)[\s,]+(\d+)[\s,]+(\d+)\s*\)?$/.exec(text);
  const channels = numbers ? numbers.slice(1).map(Number) : NAMES.get(spelling(text));
  if (!channels || channels.some((value) => value > 255)) {
    throw new InputError(say.writing.badColour(name, quote(text)));
  }
  return colourOf(channels);
}

/** The most by which two colours differ in any channel. */
export function difference(a: readonly number[], b: readonly number[]): number {
  return Math.max(...a.map((value, channel) => Math.abs(value - b[channel])));
}

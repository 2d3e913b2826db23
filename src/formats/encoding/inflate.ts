import { Inflate } from 'fflate';
import { InputError } from '../../core/errors.ts';
import { say, type Phrase } from '../../messages/phrase.ts';

/** Deflate packs about 1,000 to 1 at best, so one step yields at most some 16 MB. */
const STEP = 1 << 14;

/**
 * Inflates raw deflate data whose length is known, and stops as soon as it runs past that.
 * @throws InputError where the data is damaged or has another length.
 */
export function inflateExactly(
  packed: Uint8Array,
  length: number,
  name: string | Phrase,
): Uint8Array {
  const damaged = new InputError(say.stored.damagedData(name));
  if (length > (packed.length + 1) * 1032) throw damaged;
  const bytes = new Uint8Array(length);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled); // Throws past the end.
    filled += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += STEP) {
      stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    }
  } catch {
    throw damaged;
  }
  if (filled !== length) throw damaged;
  return bytes;
}

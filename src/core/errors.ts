import type { Phrase } from '../messages/phrase.ts';

/** Input that Clew refuses. The message is one line, fit to show to whoever gave the input. */
export class InputError extends Error {
  /** Gives errors their `message`. The library puts English here; the page reads `phrase`. */
  static describe = (phrase: Phrase): string => phrase.code;

  override name = 'InputError';
  /** The message as a code and values, for any language. */
  readonly phrase: Phrase;

  constructor(phrase: Phrase, options?: ErrorOptions) {
    super(InputError.describe(phrase), options);
    this.phrase = phrase;
  }
}

const LONGEST_QUOTE = 40;

/** Somebody's text, made short and free of control characters, to stand in a message. */
export function quote(text: string): string {
  const shown = text.slice(0, LONGEST_QUOTE).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\ufffd');
  return `"${shown}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}

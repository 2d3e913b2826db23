import { InputError } from '../core/errors.ts';
import * as english from '../messages/en/index.ts';
import * as lessons from '../messages/en/lessons.ts';
import * as library from '../messages/en/library.ts';
import { inWords, type Phrase } from '../messages/phrase.ts';

export { english, lessons };

const words = { ...english, ...library, checking: lessons.checking, seeing: lessons.seeing };

export function inEnglish(phrase: Phrase): string {
  return inWords(words, phrase);
}

InputError.describe = inEnglish;

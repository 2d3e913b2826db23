import { InputError } from '../core/errors.ts';
import * as english from '../messages/en/index.ts';
import * as lessons from '../messages/en/lessons.ts';
import { inWords, type Phrase } from '../messages/phrase.ts';

export { english, lessons };

export function inEnglish(phrase: Phrase): string {
  return inWords(english, phrase);
}

InputError.describe = inEnglish;

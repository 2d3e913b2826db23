import { InputError } from '../core/errors.ts';
import * as book from '../messages/en/book.ts';
import { reading } from '../messages/en/files.ts';
import * as english from '../messages/en/index.ts';
import * as lessons from '../messages/en/lessons.ts';
import * as library from '../messages/en/library.ts';
import { pictureFiles } from '../messages/en/picture-files.ts';
import { impliedEnds, signs } from '../messages/en/signs.ts';
import { inWords, type Phrase } from '../messages/phrase.ts';

export { english, lessons };

const { checking, seeing } = lessons;
const words = {
  ...english,
  ...library,
  ...book,
  checking,
  seeing,
  reading,
  pictureFiles,
  signs,
  impliedEnds,
};

export function inEnglish(phrase: Phrase): string {
  return inWords(words, phrase);
}

InputError.describe = inEnglish;

import * as book from '../messages/en/book.ts';
import { reading } from '../messages/en/files.ts';
import * as english from '../messages/en/index.ts';
import * as lessons from '../messages/en/lessons.ts';
import { libraryFiles } from '../messages/en/library.ts';
import { pictureFiles } from '../messages/en/picture-files.ts';
import { impliedEnds, signs } from '../messages/en/signs.ts';
import { inEnglish, words } from './basic-english.ts';

export { english, inEnglish, lessons };

const { checking, seeing } = lessons;
Object.assign(words, english, book, {
  checking,
  seeing,
  libraryFiles,
  reading,
  pictureFiles,
  signs,
  impliedEnds,
});

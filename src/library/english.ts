import * as english from '../messages/en/index.ts';
import { inEnglish, words } from './basic-english.ts';

export { english, inEnglish };

Object.assign(words, english);

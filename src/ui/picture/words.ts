import type { PictureWords, Words } from '../../messages/words.ts';
import { useWords } from '../use-store.ts';

/** Only for what shows a picture, which is not opened before these have loaded. */
export function usePictureWords(): Words & PictureWords {
  return useWords() as Words & PictureWords;
}

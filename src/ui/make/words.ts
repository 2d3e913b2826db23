import type { EditorWords, Words } from '../../messages/words.ts';
import { useWords } from '../use-store.ts';

/** Only for the parts of Make, which waits for these. */
export function useEditorWords(): Words & EditorWords {
  return useWords() as Words & EditorWords;
}

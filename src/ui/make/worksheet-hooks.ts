import type { PrintWords, Words } from '../../messages/words.ts';
import { changeEditor } from '../../store/make/editor.ts';
import type { WorksheetChoices } from '../../store/make/state.ts';
import { useApp, useStore, useWords } from '../use-store.ts';

/** Only for the parts of the Worksheet section, which waits for these. */
export function usePrintWords(): Words & PrintWords {
  return useWords() as Words & PrintWords;
}

/** What the section is set to, and a way to change it. */
export function useWorksheet(): [WorksheetChoices, (changes: WorksheetChoices) => void] {
  const app = useApp();
  const change = (changes: WorksheetChoices): void =>
    changeEditor(app, { worksheet: { ...app.getState().editor.worksheet, ...changes } });
  return [useStore(({ editor }) => editor.worksheet), change];
}

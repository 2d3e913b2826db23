import { changeEditor } from '../../store/make/editor.ts';
import type { WorksheetChoices } from '../../store/make/state.ts';
import { useApp, useStore } from '../use-store.ts';

/** What the section is set to, and a way to change it. */
export function useWorksheet(): [WorksheetChoices, (changes: WorksheetChoices) => void] {
  const app = useApp();
  const change = (changes: WorksheetChoices): void =>
    changeEditor(app, { worksheet: { ...app.getState().editor.worksheet, ...changes } });
  return [useStore(({ editor }) => editor.worksheet), change];
}

import { InputError } from '../core/errors.ts';
import type { ThemeId } from '../draw/themes.ts';
import {
  mergeSaves,
  readSave,
  withSettings,
  writeSave,
  type Save,
  type Settings,
} from '../formats/save/save.ts';
import { dismissError, notify, reportFailure } from './messages.ts';
import { store, type State } from './state.ts';
import { readEntry, watchEntries, writeEntry } from './storage.ts';

const ENTRY = 'save';
const LARGEST_IMPORT = 32 << 20;

export function themeOf({ save: { settings }, systemTheme }: State): ThemeId {
  return settings.theme === 'system' ? systemTheme : settings.theme;
}

/** Loads records and settings, and keeps them in step with other tabs. */
export function loadSave(): void {
  const stored = readEntry(ENTRY, readSave);
  if (stored) store.setState({ save: stored });
  watchEntries((name) => {
    if (name === ENTRY) keepSave(store.getState().save);
  });
}

/** Stores a save on top of whatever other tabs have stored, losing nothing of either. */
export function keepSave(changed: Save): void {
  const stored = readEntry(ENTRY, readSave);
  const save = mergeSaves(stored ?? changed, changed);
  const text = writeSave(save);
  if (!stored || text !== writeSave(stored)) writeEntry(ENTRY, text);
  store.setState({ save });
}

export function changeSettings(changes: Partial<Settings>): void {
  keepSave(withSettings(store.getState().save, changes, Date.now()));
}

export async function importSave(file: File): Promise<void> {
  try {
    if (file.size > LARGEST_IMPORT) throw new InputError('it is larger than any save, over 32 MB');
    const imported = readSave(await file.text());
    dismissError();
    keepSave(mergeSaves(store.getState().save, imported));
    notify('Your records and settings were imported.');
  } catch (error) {
    reportFailure(error, 'That file could not be imported');
  }
}

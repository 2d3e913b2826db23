import { InputError } from '../core/errors.ts';
import { reportFailure } from './messages.ts';
import { store } from './state.ts';

const PREFIX = 'clew.';

/** What could not be written, kept for as long as the page is open. Null stands for a removal. */
const unwritten = new Map<string, string | null>();
/** Unreadable entries that could not be set aside, and so must stay as they are. */
const untouchable = new Set<string>();

/** Reads an entry. One that `parse` refuses is set aside under another name, never overwritten. */
export function readEntry<Value>(name: string, parse: (text: string) => Value): Value | undefined {
  const text = unwritten.has(name)
    ? unwritten.get(name)
    : attempt(() => localStorage.getItem(PREFIX + name));
  if (text === null || text === undefined) return undefined;
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    setAside(name, text);
    reportFailure(error, 'Some saved data could not be read and has been set aside');
    return undefined;
  }
}

/** Writes an entry, or removes it where `text` is null. */
export function writeEntry(name: string, text: string | null): void {
  unwritten.set(name, text);
  if (untouchable.has(name)) return;
  attempt(() => {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unwritten.delete(name);
    if (unwritten.size === 0 && store.getState().cannotSave) store.setState({ cannotSave: false });
  });
}

/** Calls back when another tab has written or removed an entry. */
export function watchEntries(onChange: (name: string) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX)) onChange(key.slice(PREFIX.length));
  });
}

function setAside(name: string, text: string): void {
  untouchable.add(name);
  unwritten.set(name, null);
  attempt(() => {
    localStorage.setItem(`${PREFIX}unreadable.${Date.now()}.${name}`, text);
    untouchable.delete(name);
    writeEntry(name, null);
  });
}

/** Storage throws where it is full or blocked. The game plays on, and says that it cannot save. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    if (!store.getState().cannotSave) store.setState({ cannotSave: true });
    return undefined;
  }
}

import { Cancelled } from '../worker/lane.ts';
import { store, type Dialog } from './state.ts';

export const NO_PATH = 'No path leads from here to the goal.';

const NOTICE_MS = 4000;

/** Confirms something for a few seconds. */
export function notify(text: string): void {
  const notice = { text };
  store.setState({ notice });
  setTimeout(
    () => {
      if (store.getState().notice === notice) store.setState({ notice: undefined });
    },
    NOTICE_MS + 40 * text.length,
  );
}

/** By name, because an error loses its class on the way from a worker. */
export function isInputError(error: unknown): boolean {
  return error instanceof Error && error.name === 'InputError';
}

/** Shows why something could not be done, after a `lead` that says what. */
export function reportFailure(error: unknown, lead?: string): void {
  if (error instanceof Cancelled) return;
  const message = error instanceof Error ? error.message : String(error);
  const text = isInputError(error) ? message : `something went wrong (${message}). Try again`;
  store.setState({ error: asSentence(lead ? `${lead}: ${text}` : text) });
}

/** With a capital and a full stop. */
export function asSentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, '.');
}

export function dismissError(): void {
  store.setState({ error: undefined });
}

export function openDialog(dialog: Dialog): void {
  store.setState({ dialog });
}

export function closeDialog(): void {
  store.setState({ dialog: undefined });
}

export function showOptions(optionsOpen: boolean): void {
  store.setState({ optionsOpen });
}

/** Code that loads on demand has failed to. Browsers do not try the same file twice. */
export function reportMissingCode(): void {
  const error = 'A part of Clew could not be loaded. Check your connection, then reload the page.';
  store.setState({ error });
}

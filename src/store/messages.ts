import type { App } from './app.ts';
import { Cancelled } from './job-runner.ts';
import type { ChooserTab, Dialog } from './state.ts';

export const NO_PATH = 'No path leads from here to the goal.';

const NOTICE_MS = 4000;

/** Confirms something for a few seconds. */
export function notify(app: App, text: string): void {
  const notice = { text };
  app.setState({ notice });
  app.platform.clock.after(NOTICE_MS + 40 * text.length, () => {
    if (app.getState().notice === notice) app.setState({ notice: undefined });
  });
}

/** By name, because an error loses its class on the way from a worker. */
export function isInputError(error: unknown): boolean {
  return error instanceof Error && error.name === 'InputError';
}

/** Shows why something could not be done, after a `lead` that says what. */
export function reportFailure(app: App, error: unknown, lead?: string): void {
  if (error instanceof Cancelled) return;
  const message = error instanceof Error ? error.message : String(error);
  const text = isInputError(error) ? message : `something went wrong (${message}). Try again`;
  showError(app, asSentence(lead ? `${lead}: ${text}` : text));
}

export function showError(app: App, text: string): void {
  app.setState({ error: { text }, notice: undefined });
}

/** With a capital and a full stop. */
export function asSentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, '.');
}

export function dismissError(app: App): void {
  app.setState({ error: undefined });
}

export function openDialog(app: App, dialog: Dialog): void {
  app.setState({ dialog });
}

export function closeDialog(app: App): void {
  app.setState({ dialog: undefined });
}

/** Opens the chooser on a tab or, without one, closes it. */
export function showChooser(app: App, chooser?: ChooserTab): void {
  app.setState(({ mine }) => ({ chooser, mine: chooser === 'mine' ? mine : undefined }));
}

/** Code that loads on demand has failed to. Browsers do not try the same file twice. */
export function reportMissingCode(app: App): void {
  showError(
    app,
    'A part of Clew could not be loaded. Check your connection, then reload the page.',
  );
}

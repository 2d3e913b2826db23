import { InputError } from '../core/errors.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { App } from './app.ts';
import { Cancelled, WorkerStopped } from './job-runner.ts';
import type { ChooserTab, Dialog } from './state.ts';

const NOTICE_MS = 6000;

/** Confirms something for a few seconds. */
export function notify(app: App, notice: Phrase): void {
  app.setState({ notice });
  app.platform.clock.after(NOTICE_MS, () => {
    if (app.getState().notice === notice) app.setState({ notice: undefined });
  });
}

/** Shows why something could not be done, after a `lead` that says what. */
export function reportFailure(app: App, error: unknown, lead?: Phrase): void {
  if (error instanceof Cancelled) return;
  showError(app, lead ? say.text.because(lead, causeOf(error)) : causeOf(error));
}

export function causeOf(error: unknown): Phrase {
  if (error instanceof InputError) return error.phrase;
  if (error instanceof WorkerStopped) return say.failures.workerStopped();
  return say.failures.unexpected(error instanceof Error ? error.message : String(error));
}

export function showError(app: App, phrase: Phrase): void {
  app.setState({ error: { phrase }, notice: undefined });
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

/** Takes the chooser, a dialog and an error off the maze. */
export function uncover(app: App): void {
  app.setState({ chooser: undefined, mine: undefined, dialog: undefined, error: undefined });
}

/** Code that loads on demand has failed to. Browsers do not try the same file twice. */
export function reportMissingCode(app: App): void {
  showError(app, say.failures.missingCode());
}

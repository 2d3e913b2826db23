import type { App } from '../store/app.ts';
import { isChecking } from '../store/learn/kept-answer.ts';
import { reportMissingCode } from '../store/messages.ts';

/**
 * Takes what is dropped or pasted anywhere on the page, other than as text into a field: as the
 * answer while one is asked for, and else as a maze to open.
 */
export function listenForFiles(app: App): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(app, event, event.dataTransfer));
  addEventListener('paste', (event) => receive(app, event, event.clipboardData));
}

function receive(app: App, event: Event, data: DataTransfer | null): void {
  const { target } = event;
  const inField = target instanceof Element && target.matches(':read-write');
  const text = inField ? '' : data?.getData('text/plain');
  const file = data?.files[0];
  // A spreadsheet copies its cells with a picture of them, and a file manager a file with its name.
  const source = text?.trim().includes('\n') ? text : (file ?? text);
  if (!source || app.getState().embedded) return;
  event.preventDefault();
  const taker = isChecking(app.getState())
    ? import('../store/learn/answer.ts').then(({ giveAnswer }) => giveAnswer)
    : import('../store/picture/opening.ts').then(({ openFile }) => openFile);
  taker.then(
    (take) => take(app, source),
    () => reportMissingCode(app),
  );
}

import type { App } from '../../store/app.ts';
import { loadAllWords } from '../../store/language.ts';

/** Long enough for the first maze to have the connection to itself. */
const DELAY_MS = 2000;

/** The browser's Print waits for nothing, so its code and words are fetched ahead of need. */
export function preparePrinting(app: App): void {
  setTimeout(() => {
    Promise.all([import('./printout.tsx'), loadAllWords(app)]).then(
      ([{ answerPrint }]) => answerPrint(app),
      () => {
        // Nobody has asked to print yet, and the page still prints as it looks.
      },
    );
  }, DELAY_MS);
}

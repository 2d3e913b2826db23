import { partsOf } from '../../formats/link.ts';
import type { App } from '../app.ts';
import { closeDialog, showChooser } from '../messages.ts';
import { playbackOf } from '../mode.ts';
import type { State } from '../state.ts';
import { addressOf } from './address.ts';

// A sheet (the chooser or a dialog) gets a spare entry of the history, so that Back closes it and
// nothing else. A page cannot remove an entry, so where the sheet is closed in another way, the
// next maze takes the spare's place, or Back passes over it. Nor can a page change an entry that it
// has left, so a drawing's entries note its id, and lead to it as it is now.

// Safari allows 100 changes of the address in 30 seconds: a burst, and then one at this pace.
const BURST = 30;
const PACE_MS = 450;

/** Keeps the history in step with the state. Calls back where Back or Forward leads to a link. */
export function keepHistory(app: App, onTravel: () => void): void {
  const { history, clock } = app.platform;
  const { renderer } = partsOf(history.link());
  let shown = history.link();
  let { beneath, drawing } = history.note();
  let writtenStep = 0;
  /** Each write moves this on by one pace. It may run a burst ahead of the clock, and no more. */
  let paidAt = -Infinity;
  let waiting = false;

  const put = (how: 'push' | 'replace', link: string, over?: string): void => {
    paidAt = Math.max(paidAt, clock.now()) + PACE_MS;
    [shown, beneath] = [link, over];
    history[how](link, { beneath, drawing });
  };
  const write = (): void => {
    const state = app.getState();
    const link = addressOf(state, renderer);
    if (link === undefined || waiting) return;
    const lacksSpare = (): boolean => wantsSpare(state) && beneath === undefined;
    const wait = paidAt - BURST * PACE_MS - clock.now();
    if (wait > 0 && (link !== shown || lacksSpare())) return retryAfter(wait);
    const moved = link !== shown;
    const steps = moved && state.historyStep !== writtenStep;
    const pushes = steps && shown !== beneath;
    // A spare whose address has moved on is worth coming back to.
    if (pushes && beneath !== undefined) put('replace', shown);
    const noted = drawing;
    drawing = drawingOf(state) ?? (moved ? undefined : noted);
    if (moved || drawing !== noted)
      put(pushes ? 'push' : 'replace', link, steps ? undefined : beneath);
    if (lacksSpare()) put('push', link, link);
    writtenStep = state.historyStep;
  };
  const retryAfter = (milliseconds: number): void => {
    waiting = true;
    clock.after(milliseconds, () => {
      waiting = false;
      write();
    });
  };

  app.subscribe((state, before) => {
    // A link can be long, and most changes are moves and frames, which leave it as it is.
    const [now, then] = [state, before].map(addressInputs);
    const opened = wantsSpare(state) && !wantsSpare(before);
    if (opened || now.some((input, at) => input !== then[at])) write();
  });
  history.onTravel(() => {
    if (history.link() !== beneath) {
      shown = history.link();
      ({ beneath, drawing } = history.note());
      onTravel();
      // The drawing in hand is not opened again, so nothing else would bring its link up to date.
      return drawing ? write() : undefined;
    }
    put('replace', shown);
    const { dialog, chooser } = app.getState();
    if (dialog) closeDialog(app);
    else if (chooser) showChooser(app);
    else return history.back();
    write();
  });
}

/** An original that is only about to be edited stays as it is, and so does the maze of a race. */
function drawingOf({ current, editor, attempt }: State): string | undefined {
  const own = current?.packed && !attempt?.rival ? current.own : undefined;
  return own?.drawn || editor.past.length > 0 ? own?.id : undefined;
}

/** A dialog that comes with its maze gets none, or Back to that maze would cut off Forward. */
function wantsSpare({ chooser, dialog }: State): boolean {
  return chooser !== undefined || (dialog !== undefined && !dialog.withMaze);
}

function addressInputs(state: State): unknown[] {
  const { mode, current, attempt, lesson, bookmark, linkLanguage } = state;
  const playing = playbackOf(mode)?.playing;
  const moment = mode.kind === 'distance' ? mode : playing || bookmark.step;
  return [
    mode.kind,
    current?.maze,
    current?.view,
    current?.own,
    state.picture?.id,
    !attempt?.outcome && attempt?.rival?.text,
    lesson,
    moment,
    linkLanguage,
  ];
}

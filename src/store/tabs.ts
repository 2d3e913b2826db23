import { updateMode, type App } from './app.ts';
import { show } from './help.ts';
import { resumeLesson } from './learn/lesson.ts';
import { dismissError, reportMissingCode, showChooser } from './messages.ts';
import { tabOf, type Tab } from './mode.ts';
import { playModeOf } from './play/state.ts';
import { cancelWork } from './work.ts';

export function showTab(app: App, tab: Tab): void {
  const { mode, current, historyStep } = app.getState();
  showChooser(app);
  if (tab === tabOf(mode)) return;
  dismissError(app);
  if (mode.kind === 'opening') return updateMode(app, 'opening', { tab });
  cancelWork(app);
  // Back then leads to the drawing, not past it.
  if (mode.kind === 'make' && current?.keeper) app.setState({ historyStep: historyStep + 1 });
  enterTab(app, tab);
}

/** Puts the page in the mode that a tab begins in. */
export function enterTab(app: App, tab: Tab): void {
  if (tab === 'play') app.setState(({ attempt }) => ({ mode: playModeOf(attempt) }));
  else if (tab === 'learn') resumeLesson(app);
  else if (app.getState().editor.onPicture) app.setState({ mode: { kind: 'picture' } });
  else {
    show(app, { mode: { kind: 'make' } }, () => {
      import('./make/refresh.ts').then(
        ({ refreshMake }) => refreshMake(app),
        () => reportMissingCode(app),
      );
    });
  }
}

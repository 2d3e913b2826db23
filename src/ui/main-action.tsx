import type { VNode } from 'preact';
import { watchFromStart } from '../store/learn/lesson.ts';
import { lessonRefusal } from '../store/learn/refusal.ts';
import { playbackOf, tabOf } from '../store/mode.ts';
import { solve } from '../store/play/aids.ts';
import { showTab } from '../store/tabs.ts';
import { Button } from './kit/button.tsx';
import { lazy } from './kit/lazy.tsx';
import { useApp, useStore, useWords } from './use-store.ts';

const DownloadAction = lazy(
  async () => (await import('./make/download-action.tsx')).DownloadAction,
);
const PictureAction = lazy(async () => (await import('./picture/panel.tsx')).PictureAction);

/** The page's one red button, which does what the open tab is for. */
export function MainAction(): VNode {
  const t = useWords();
  const app = useApp();
  const purpose = useStore(({ mode, editor }) =>
    tabOf(mode) === 'make' ? editor.section : tabOf(mode),
  );
  const onPicture = useStore(({ mode }) => mode.kind === 'picture');
  const refused = useStore(
    ({ current, lesson, mode }) =>
      purpose === 'learn' &&
      (lesson.watch === 'answer'
        ? !playbackOf(mode)
        : !!current && !!lessonRefusal(current.maze, lesson)),
  );
  if (onPicture) return <PictureAction />;
  switch (purpose) {
    case 'play':
      return (
        <Button
          label={t.page.solve}
          title={t.page.solveHelp}
          look="primary"
          onClick={() => solve(app)}
        />
      );
    case 'learn':
      return (
        <Button
          label={t.page.watch}
          title={t.page.watchHelp}
          look="primary"
          disabled={refused}
          onClick={() => watchFromStart(app)}
        />
      );
    case 'export':
    case 'worksheet':
      return <DownloadAction />;
    default:
      return <Button label={t.page.playIt} look="primary" onClick={() => showTab(app, 'play')} />;
  }
}

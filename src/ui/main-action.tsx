import type { VNode } from 'preact';
import { watchFromStart } from '../store/learn/lesson.ts';
import { lessonRefusal } from '../store/learn/refusal.ts';
import { reportMissingCode } from '../store/messages.ts';
import { playbackOf, tabOf } from '../store/mode.ts';
import { solve } from '../store/play/aids.ts';
import { showTab } from '../store/tabs.ts';
import { Button } from './kit/button.tsx';
import { lazy } from './kit/lazy.tsx';
import { useApp, useStore, useWords } from './use-store.ts';

const PictureAction = lazy(async () => (await import('./picture/panel.tsx')).PictureAction);

/** The page's one red button, which does what the open tab is for. */
export function MainAction(): VNode {
  const t = useWords();
  const app = useApp();
  const purpose = useStore(({ mode, editor }) =>
    tabOf(mode) === 'make' ? editor.section : tabOf(mode),
  );
  const onPicture = useStore(({ mode }) => mode.kind === 'picture');
  const format = useStore(({ editor }) => editor.exporting.format);
  const book = useStore(({ editor }) => editor.worksheet.book);
  const refused = useStore(
    ({ current, lesson, mode }) =>
      purpose === 'learn' &&
      (lesson.watch === 'answer'
        ? !playbackOf(mode)
        : !!current && !!lessonRefusal(current.maze, lesson)),
  );
  const download = (): void => {
    import('../store/make/exporting.ts').then(
      (files) => files[purpose === 'export' ? 'exportMaze' : 'exportWorksheet'](app),
      () => reportMissingCode(app),
    );
  };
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
    case 'export': {
      const name = { ...t.pictureFormats, ...t.textFormats, ...t.dataFormats }[format];
      return <Button label={t.exporting.download(name)} look="primary" onClick={download} />;
    }
    case 'worksheet':
      return (
        <Button
          label={t.printing[book ? 'downloadBook' : 'download']}
          look="primary"
          onClick={download}
        />
      );
    default:
      return <Button label={t.page.playIt} look="primary" onClick={() => showTab(app, 'play')} />;
  }
}

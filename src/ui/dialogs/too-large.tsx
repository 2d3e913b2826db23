import type { VNode } from 'preact';
import { exportMaze, MAZE_FILE } from '../../store/make/exporting.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useApp, useWords } from '../use-store.ts';

export function TooLargeDialog(): VNode {
  const t = useWords();
  const app = useApp();
  return (
    <Dialog title={t.sharing.tooLarge}>
      <p>{t.sharing.sendFile}</p>
      <Button
        label={t.sharing.download}
        look="primary"
        autofocus
        onClick={() => exportMaze(app, MAZE_FILE)}
      />
    </Dialog>
  );
}

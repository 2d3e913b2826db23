import type { VNode } from 'preact';
import { exportMaze } from '../../store/make/exporting.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useApp } from '../use-store.ts';

export function TooLargeDialog(): VNode {
  const app = useApp();
  return (
    <Dialog title="Too large for a link">
      <p>Send this maze as a file. Whoever gets it can open it on the Make tab.</p>
      <Button
        label="Download the maze file"
        look="primary"
        autofocus
        onClick={() => exportMaze(app, true)}
      />
    </Dialog>
  );
}

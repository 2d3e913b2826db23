import type { VNode } from 'preact';
import { toJson } from '../../formats/maze/file.ts';
import { store } from '../../store/state.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { download } from '../kit/download.ts';

export function TooLargeDialog(): VNode {
  const save = (): void =>
    download('maze.json', new Blob([toJson(store.getState().maze!)], { type: 'application/json' }));
  return (
    <Dialog title="Too large for a link">
      <p>Send this maze as a file. Whoever gets it can open it on the Make tab.</p>
      <Button label="Download the maze file" look="primary" autofocus onClick={save} />
    </Dialog>
  );
}

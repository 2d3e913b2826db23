import type { VNode } from 'preact';
import { acceptHelp } from '../../store/help.ts';
import { closeDialog } from '../../store/messages.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

/** Asks before anything shows the way through a daily or a level. */
export function HelpDialog(): VNode {
  const t = useWords();
  const app = useApp();
  const onLevel = useStore(({ current }) => current?.journey !== undefined);
  const onPuzzle = useStore(({ current }) => current?.maze.puzzle !== undefined);
  return (
    <Dialog title={onLevel ? t.journey.helpTitle : t.help[onPuzzle ? 'puzzleTitle' : 'title']}>
      <p>{onLevel ? t.journey.helpCost : t.help.cost}</p>
      <div class="button-row">
        <Button label={t.help.accept} onClick={() => acceptHelp(app)} />
        <Button label={t.help.decline} look="primary" autofocus onClick={() => closeDialog(app)} />
      </div>
    </Dialog>
  );
}

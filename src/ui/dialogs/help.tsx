import type { VNode } from 'preact';
import { acceptHelp } from '../../store/help.ts';
import { closeDialog } from '../../store/messages.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useApp, useWords } from '../use-store.ts';

/** Asks before anything shows the way through a daily maze. */
export function HelpDialog(): VNode {
  const t = useWords();
  const app = useApp();
  return (
    <Dialog title={t.help.title}>
      <p>{t.help.cost}</p>
      <div class="button-row">
        <Button label={t.help.accept} onClick={() => acceptHelp(app)} />
        <Button label={t.help.decline} look="primary" autofocus onClick={() => closeDialog(app)} />
      </div>
    </Dialog>
  );
}

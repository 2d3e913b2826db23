import type { VNode } from 'preact';
import { acceptHelp } from '../../store/help.ts';
import { closeDialog } from '../../store/messages.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useApp } from '../use-store.ts';

/** Asks before anything shows the way through a daily maze. */
export function HelpDialog(): VNode {
  const app = useApp();
  return (
    <Dialog title="Take help on the daily?">
      <p>
        This shows the way. Your result will say “with help”, and will set no record and add nothing
        to your streak, even if you restart.
      </p>
      <div class="button-row">
        <Button label="Show me" onClick={() => acceptHelp(app)} />
        <Button label="Keep trying" look="primary" autofocus onClick={() => closeDialog(app)} />
      </div>
    </Dialog>
  );
}

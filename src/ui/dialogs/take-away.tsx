import type { VNode } from 'preact';
import { savePlayback } from '../../store/learn/saving.ts';
import { EmbedOffer } from '../embed-offer.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useApp, useWords } from '../use-store.ts';
import './take-away.css';

export function TakeAwayDialog(): VNode {
  const t = useWords();
  const app = useApp();
  return (
    <Dialog title={t.takeAway.save}>
      <div class="take-away">
        <p>{t.takeAway.step}</p>
        <Button label="PNG" onClick={() => savePlayback(app, 'png')} />
        <Button label="SVG" onClick={() => savePlayback(app, 'svg')} />
      </div>
      <div class="take-away">
        <p>{t.takeAway.whole}</p>
        <Button label="GIF" onClick={() => savePlayback(app, 'gif')} />
      </div>
      <div class="take-away">
        <p>{t.takeAway.live}</p>
        <EmbedOffer />
      </div>
    </Dialog>
  );
}

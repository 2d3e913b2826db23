import type { VNode } from 'preact';
import { EmbedOffer } from '../embed-offer.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useStore, useWords } from '../use-store.ts';

/** Stands in for a clipboard that the browser refused. */
export function CopyDialog(): VNode {
  const t = useWords();
  const text = useStore(({ dialog }) => (dialog?.kind === 'copy' ? dialog.text : ''));
  return (
    <Dialog title={t.sharing.copy}>
      <textarea
        aria-label={t.sharing.link}
        readonly
        autofocus
        rows={4}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <EmbedOffer />
    </Dialog>
  );
}

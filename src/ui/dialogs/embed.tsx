import type { VNode } from 'preact';
import { iframeText } from '../../store/address/embedding.ts';
import { Dialog } from '../kit/dialog.tsx';
import { useApp, useWords } from '../use-store.ts';
import { TooLargeDialog } from './too-large.tsx';

export function EmbedDialog(): VNode {
  const t = useWords();
  const text = iframeText(useApp());
  if (!text) return <TooLargeDialog />;
  return (
    <Dialog title={t.takeAway.embed}>
      <p>{t.takeAway.embedHelp}</p>
      <textarea
        aria-label={t.takeAway.code}
        readonly
        autofocus
        rows={6}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </Dialog>
  );
}

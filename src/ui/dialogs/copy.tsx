import type { VNode } from 'preact';
import { Dialog } from '../kit/dialog.tsx';
import { useStore } from '../use-store.ts';

/** Stands in for a clipboard that the browser refused. */
export function CopyDialog(): VNode {
  const text = useStore(({ dialog }) => (dialog?.kind === 'copy' ? dialog.text : ''));
  return (
    <Dialog title="Copy this to share it">
      <textarea
        aria-label="Link"
        readonly
        autofocus
        rows={4}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </Dialog>
  );
}

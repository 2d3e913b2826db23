import type { VNode } from 'preact';
import { openDialog } from '../store/messages.ts';
import { Button } from './kit/button.tsx';
import { useApp, useWords } from './use-store.ts';

/** Follows a shared link, so that Share itself stays one press. */
export function EmbedOffer(): VNode {
  const t = useWords();
  const app = useApp();
  return <Button label={t.takeAway.embed} onClick={() => openDialog(app, { kind: 'embed' })} />;
}

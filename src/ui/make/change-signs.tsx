import type { VNode } from 'preact';
import { askSigns } from '../../store/make/signs.ts';
import type { SignedText } from '../../store/make/state.ts';
import { Button } from '../kit/button.tsx';
import { useApp, useWords } from '../use-store.ts';

export function ChangeSigns({ text }: { text: SignedText }): VNode {
  const t = useWords();
  const app = useApp();
  return (
    <div class="button-row">
      <Button label={t.signsDialog.change} onClick={() => askSigns(app, text)} />
    </div>
  );
}

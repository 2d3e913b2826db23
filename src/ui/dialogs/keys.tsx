import type { VNode } from 'preact';
import { shortcutGroups } from '../../input/shortcuts.ts';
import { inWords, say } from '../../messages/phrase.ts';
import { Facts } from '../kit/card.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useWords } from '../use-store.ts';

const MOVING = {
  title: say.keys.moving(),
  shortcuts: [
    { label: '↑ ← ↓ →', does: say.keys.move() },
    { label: 'W A S D', does: say.keys.byPlace() },
    { label: 'Shift →', does: say.keys.dash() },
    { label: 'Q E Z C', does: say.keys.diagonal() },
  ],
};

export function KeysDialog(): VNode {
  const t = useWords();
  const keyCaps = (label: string): VNode[] =>
    label.split(' ').map((key) => <kbd key={key}>{key === 'Space' ? t.keys.space : key}</kbd>);
  return (
    <Dialog title={t.keys.title} wide>
      <div class="key-groups">
        {[MOVING, ...shortcutGroups].map(({ title, shortcuts }) => (
          <section key={title.code}>
            <h3>{inWords(t, title)}</h3>
            <Facts facts={shortcuts.map(({ label, does }) => [inWords(t, does), keyCaps(label)])} />
          </section>
        ))}
      </div>
      <p class="muted">{t.keys.others}</p>
    </Dialog>
  );
}

import type { VNode } from 'preact';
import { shortcutGroups } from '../../input/shortcuts.ts';
import { Dialog } from '../kit/dialog.tsx';

const MOVING = {
  title: 'Moving',
  shortcuts: [
    { label: '↑ ← ↓ →', does: 'Move; hold to glide' },
    { label: 'W A S D', does: 'The same, by their place' },
    { label: 'Shift →', does: 'Run to the next junction' },
    { label: 'Q E Z C', does: 'Move diagonally' },
  ],
};

export function KeysDialog(): VNode {
  return (
    <Dialog title="Keys" wide>
      <div class="key-groups">
        {[MOVING, ...shortcutGroups].map(({ title, shortcuts }) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl class="facts">
              {shortcuts.map(({ label, does }) => (
                <div key={label}>
                  <dt>{does}</dt>
                  <dd>
                    {label.split(' ').map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <p class="muted">
        A key that types a listed letter does what that letter does, wherever it lies. With a mouse
        or a finger: swipe to run, drag the dot along the corridors, or tap a cell that you have
        visited to walk back to it. With a gamepad: the pad or stick moves, A with a direction runs,
        B undoes, X hints and Y solves.
      </p>
    </Dialog>
  );
}

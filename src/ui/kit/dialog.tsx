import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeDialog } from '../../store/messages.ts';
import { Messages } from '../messages.tsx';
import { useApp, useWords } from '../use-store.ts';
import { IconButton } from './button.tsx';

export interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  /** True where it can open under a finger that is still tapping, which it then ignores. */
  readonly sudden?: boolean;
  readonly children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, wide, sudden, children }: DialogProps): VNode {
  const t = useWords();
  const app = useApp();
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing, unlike removing, hands the focus back to where it came from.
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={wide ? 'wide' : undefined}
      data-sudden={sudden}
      aria-labelledby={id}
      onCancel={() => closeDialog(app)}
      onClick={({ target }) => target === ref.current && closeDialog(app)}
    >
      <div class="stack">
        <div class="dialog-title">
          <h2 id={id}>{title}</h2>
          <IconButton
            label={t.page.close}
            icon="close"
            look="quiet"
            onClick={() => closeDialog(app)}
          />
        </div>
        {children}
      </div>
      <Messages />
    </dialog>
  );
}

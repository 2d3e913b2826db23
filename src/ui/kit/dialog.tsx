import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeDialog } from '../../store/messages.ts';
import { Messages } from '../messages.tsx';
import { Button } from './button.tsx';

export interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, wide, children }: DialogProps): VNode {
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
      aria-labelledby={id}
      onCancel={closeDialog}
      onClick={({ target }) => target === ref.current && closeDialog()}
    >
      <div class="stack">
        <header>
          <h2 id={id}>{title}</h2>
          <Button label="Close" icon="close" bare="always" look="quiet" onClick={closeDialog} />
        </header>
        {children}
      </div>
      <Messages />
    </dialog>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from './icon.tsx';

export interface CardProps {
  readonly title: string;
  /** A few words beside the title. */
  readonly aside?: string;
  readonly children: ComponentChildren;
}

export function Card({
  title,
  aside,
  children,
  hideTitle,
}: CardProps & { readonly hideTitle?: boolean }): VNode {
  return (
    <section class="card" aria-label={title}>
      <header class={hideTitle ? 'unseen' : undefined}>
        <h2>{title}</h2>
        {aside && <span>{aside}</span>}
      </header>
      {children}
    </section>
  );
}

/** A card that stays folded until it is asked for. */
export function Fold({
  title,
  aside,
  children,
  unfolded = false,
}: CardProps & { readonly unfolded?: boolean }): VNode {
  const [open, setOpen] = useState(unfolded);
  return (
    <details class="card" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <h2>{title}</h2>
        <span>{aside}</span>
        <Icon name="down" />
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

/** Names with a value each. */
export function Facts({
  facts,
}: {
  facts: readonly (readonly [name: string, value: ComponentChildren])[];
}): VNode {
  return (
    <dl class="facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A bar of a chart, whose number stands beside it as text. */
export function Bar({ share, accent }: { share: number; accent?: boolean }): VNode {
  return (
    <span
      class={accent ? 'bar accent' : 'bar'}
      style={{ '--share': share || 0 }}
      aria-hidden="true"
    />
  );
}

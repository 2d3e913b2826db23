import type { ComponentChildren, VNode } from 'preact';
import { useWords } from '../use-store.ts';

export interface Swatch {
  readonly name: string;
  readonly colour: string;
  /** The sign that goes with the colour on the maze. */
  readonly sign?: 'head' | 'thread' | 'guide' | 'dots' | 'ring' | 'cross' | 'fault';
}

export function Legend({
  swatches,
  children,
}: {
  swatches: readonly Swatch[];
  children?: ComponentChildren;
}): VNode {
  const t = useWords();
  return (
    <ul class="legend" aria-label={t.page.legend}>
      {swatches.map(({ name, colour, sign }) => (
        <li key={name}>
          <span class={`swatch ${sign ?? ''}`} style={{ '--colour': colour }} />
          {name}
        </li>
      ))}
      {children}
    </ul>
  );
}

import type { VNode } from 'preact';

export function Make(): VNode {
  return <section class="panel" aria-label="Make" />;
}

import type { VNode } from 'preact';
import { useWords } from '../use-store.ts';

/** Holds the place of a panel until its code and its maze have come. */
export function WaitingPanel(): VNode {
  const t = useWords();
  return (
    <div class="panel">
      <p class="card muted">{t.page.loading}</p>
    </div>
  );
}

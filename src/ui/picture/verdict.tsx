import type { VNode } from 'preact';
import type { PictureReading } from '../../formats/read/picture/reading.ts';
import { modeIf } from '../../store/mode.ts';
import { useStore, useWords } from '../use-store.ts';

/** Whether there is a way and how sure that is, or which end is wanted. */
export function PictureVerdict({ reading }: { reading: PictureReading }): VNode {
  const t = useWords();
  const stale = useStore(({ mode }) => modeIf('picture', mode)?.unread !== undefined);
  const { from, to, route, ruled, doubts } = reading;
  const sure = doubts.length === 0;
  const { found, unsure, needs } = t.picture;
  const headline = (): string => {
    if (!from || !to) return needs[from ? 'to' : 'from'];
    if (!route) return found.none;
    return sure ? found.way : unsure;
  };
  const { columns, rows, solid } = ruled?.maze.grid.plan ?? {};
  const size = columns && rows && t.picture[solid ? 'tiles' : 'cells'](columns, rows);
  return (
    <p class="finding" role="status" aria-label={t.editor.verdict} aria-busy={stale}>
      <strong class={route && sure ? undefined : 'unsettled'}>{headline()}</strong>{' '}
      {size && <span class="muted">{size}</span>}
    </p>
  );
}

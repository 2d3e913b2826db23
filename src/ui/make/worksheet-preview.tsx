import type { VNode } from 'preact';
import { inWords } from '../../messages/phrase.ts';
import { refreshPreview } from '../../store/make/preview.ts';
import { modeIf } from '../../store/mode.ts';
import { IconButton } from '../kit/button.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { PreviewPicture } from './preview.tsx';

/** Past so many pages, two arrows are too slow a way to the answers. */
const FEW_PAGES = 8;

export function WorksheetPreview(): VNode {
  const t = useWords();
  const app = useApp();
  const preview = useStore(({ mode }) => modeIf('make', mode)?.preview);
  const { page = 0, pages = 1, notes = [], sheets = [] } = preview ?? {};
  const next = page + Math.max(1, sheets.length);
  const turnTo = (wanted: number): void => refreshPreview(app, wanted);
  return (
    <>
      <PreviewPicture label={(at) => t.printDesk.preview(page + at + 1)} />
      <p role="status" class="print-notes muted small">
        {t.text.sentences(notes.map((note) => t.text.sentence(inWords(t, note))))}
      </p>
      <div class="pager">
        <IconButton
          label={t.printDesk.previous}
          icon="back"
          disabled={page === 0}
          onClick={() => turnTo(page - 1)}
        />
        <p role="status" aria-label={t.printDesk.pages}>
          {sheets.length === 1 && t.printDesk.page(next, pages)}
          {sheets.length > 1 && t.printDesk.spread(page + 1, next, pages)}
        </p>
        {pages > FEW_PAGES && (
          <div class="slider">
            <input
              type="range"
              aria-label={t.printDesk.turnTo}
              min={1}
              max={pages}
              step={sheets.length}
              value={next}
              style={{ '--filled': (next - 1) / (pages - 1) }}
              onChange={({ currentTarget }) => turnTo(currentTarget.valueAsNumber - 1)}
            />
          </div>
        )}
        <IconButton
          label={t.printDesk.next}
          icon="forward"
          disabled={next === pages}
          onClick={() => turnTo(next)}
        />
      </div>
    </>
  );
}

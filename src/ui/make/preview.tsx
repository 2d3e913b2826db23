import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { inWords } from '../../messages/phrase.ts';
import { modeIf } from '../../store/mode.ts';
import { usePageFlag } from '../kit/page-flag.ts';
import { useStore, useWords } from '../use-store.ts';

/** In place of the maze: one picture, two facing pages, or the reason that there is none. */
export function PreviewPicture({ label }: { label: (at: number) => string }): VNode {
  const t = useWords();
  usePageFlag('data-preview');
  const { sheets, refusal } = useStore(({ mode }) => modeIf('make', mode)?.preview) ?? {};
  const sources = useMemo(() => sheets?.map((sheet) => URL.createObjectURL(sheet)) ?? [], [sheets]);
  useEffect(() => () => sources.forEach((source) => URL.revokeObjectURL(source)), [sources]);
  return (
    <div class="preview">
      {sources.map((source, at) => (
        <img key={at} src={source} alt={label(at)} draggable={false} />
      ))}
      {refusal && (
        <p role="alert" class="card">
          {t.exporting.noPreview(inWords(t, refusal))}
        </p>
      )}
    </div>
  );
}

import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { inWords } from '../../messages/phrase.ts';
import { modeIf } from '../../store/mode.ts';
import { usePageFlag } from '../kit/page-flag.ts';
import { useStore, useWords } from '../use-store.ts';

/** A picture that takes the place of the maze on the stage, or the reason that there is none. */
export function PreviewPicture({ label }: { label: string }): VNode {
  const t = useWords();
  usePageFlag('data-preview');
  const { file: picture, refusal } = useStore(({ mode }) => modeIf('make', mode)?.preview) ?? {};
  const source = useMemo(() => picture && URL.createObjectURL(picture), [picture]);
  useEffect(() => () => source && URL.revokeObjectURL(source), [source]);
  return (
    <div class="preview">
      {source && <img src={source} alt={label} draggable={false} />}
      {refusal && (
        <p role="alert" class="card">
          {t.exporting.noPreview(inWords(t, refusal))}
        </p>
      )}
    </div>
  );
}

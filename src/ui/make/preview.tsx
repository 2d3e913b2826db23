import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { modeIf } from '../../store/mode.ts';
import { usePageFlag } from '../kit/page-flag.ts';
import { useStore } from '../use-store.ts';

/** A picture that takes the place of the maze on the stage, or the reason that there is none. */
export function PreviewPicture({ label }: { label: string }): VNode {
  usePageFlag('data-preview');
  const { file: picture, refusal } = useStore(({ mode }) => modeIf('make', mode)?.preview) ?? {};
  const source = useMemo(() => picture && URL.createObjectURL(picture), [picture]);
  useEffect(() => () => source && URL.revokeObjectURL(source), [source]);
  return (
    <div class="preview">
      {source && <img src={source} alt={label} draggable={false} />}
      {refusal && (
        <p role="alert" class="card">
          No preview: {refusal}.
        </p>
      )}
    </div>
  );
}

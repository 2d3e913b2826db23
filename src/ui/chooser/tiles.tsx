import type { VNode } from 'preact';
import { inWords } from '../../messages/phrase.ts';
import { Choices, type ChoicesProps } from '../kit/choices.tsx';
import { useWords } from '../use-store.ts';
import { Sample, type SampleId } from './samples.tsx';

/** Choices as pictures with a word under each. */
export function Tiles<Id extends SampleId>(props: ChoicesProps<Id>): VNode {
  const t = useWords();
  const reason = props.choices.find(({ refusal }) => refusal)?.refusal;
  return (
    <Choices {...props} pictureOf={(id) => <Sample id={id} />}>
      {reason && <p class="muted small">{t.text.sentence(inWords(t, reason))}</p>}
    </Choices>
  );
}

import type { VNode } from 'preact';
import { inWords } from '../../messages/phrase.ts';
import { Button } from '../kit/button.tsx';
import type { ChoicesProps } from '../kit/choices.tsx';
import { useWords } from '../use-store.ts';
import { Sample, type SampleId } from './samples.tsx';

/** Choices as pictures with a word under each. */
export function Tiles<Id extends SampleId>(props: Omit<ChoicesProps<Id>, 'segmented'>): VNode {
  const t = useWords();
  const { label, choices, chosen, onChoose } = props;
  const reason = choices.find(({ refusal }) => refusal)?.refusal;
  return (
    <div role="group" aria-label={label} class="field">
      <span aria-hidden="true">{label}</span>
      <div class="tiles">
        {choices.map(({ id, title, refusal }) => (
          <Button
            key={id}
            label={title}
            picture={<Sample id={id} />}
            title={refusal && inWords(t, refusal)}
            disabled={refusal !== undefined}
            pressed={id === chosen}
            onClick={() => onChoose(id)}
          />
        ))}
      </div>
      {reason && <p class="muted small">{t.text.sentence(inWords(t, reason))}</p>}
    </div>
  );
}

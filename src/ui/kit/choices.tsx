import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { idsOf } from '../../core/options.ts';
import { inWords, type Phrase } from '../../messages/phrase.ts';
import { useWords } from '../use-store.ts';
import { Button } from './button.tsx';

export interface Choice<Id extends string> {
  readonly id: Id;
  readonly title: string;
  /** Why it cannot be chosen, if it cannot. */
  readonly refusal?: Phrase;
}

export interface ChoicesProps<Id extends string> {
  readonly label: string;
  readonly choices: readonly Choice<Id>[];
  readonly chosen: Id | readonly Id[] | undefined;
  readonly onChoose: (id: Id) => unknown;
}

interface ChoicesLook<Id extends string> {
  /** One joined bar without a heading, rather than loose chips under one. */
  readonly segmented?: boolean;
  /** Makes them tiles, each with a picture over its title. */
  readonly pictureOf?: (id: Id) => VNode;
  readonly children?: ComponentChildren;
}

/** A part of the catalogue, as choices. */
export function choicesOf<Id extends string>(
  table: Readonly<Record<Id, string | { title: string }>>,
): Choice<Id>[] {
  return idsOf(table).map((id) => {
    const row: string | { title: string } = table[id];
    return { id, title: typeof row === 'string' ? row : row.title };
  });
}

/** Buttons, not radios, so that the arrow keys still steer the maze after a choice. */
export function Choices<Id extends string>(props: ChoicesProps<Id> & ChoicesLook<Id>): VNode {
  const t = useWords();
  const { label, choices, chosen, onChoose, segmented, pictureOf, children } = props;
  return (
    <div role="group" aria-label={label} class="field">
      {!segmented && <span aria-hidden="true">{label}</span>}
      <div class={segmented ? 'segmented' : pictureOf ? 'tiles' : 'chips'}>
        {choices.map(({ id, title, refusal }) => (
          <Button
            key={id}
            label={title}
            picture={pictureOf?.(id)}
            title={refusal && inWords(t, refusal)}
            disabled={refusal !== undefined}
            pressed={[chosen].flat().some((each) => each === id)}
            onClick={() => onChoose(id)}
          />
        ))}
      </div>
      {children}
    </div>
  );
}

export interface SelectProps<Id extends string> extends ChoicesProps<Id> {
  readonly chosen: Id;
  readonly hideLabel?: boolean;
}

export function Select<Id extends string>(props: SelectProps<Id>): VNode {
  const t = useWords();
  const { label, choices, chosen, onChoose, hideLabel } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={chosen}
        onChange={({ currentTarget }) => void onChoose(currentTarget.value as Id)}
      >
        {choices.map(({ id, title, refusal }) => (
          <option key={id} value={id} disabled={refusal !== undefined}>
            {refusal ? t.page.refused(title, inWords(t, refusal)) : title}
          </option>
        ))}
      </select>
    </div>
  );
}

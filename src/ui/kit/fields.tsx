import type { VNode } from 'preact';
import {
  useId,
  useLayoutEffect,
  useReducer,
  useState,
  type Dispatch,
  type StateUpdater,
} from 'preact/hooks';

/** The code of any key that an input method has taken. */
const INPUT_METHOD = 229;

/** What the user is entering, until the value behind it changes. Undefined drops it. */
function useDraft<Value>(value: Value): [Value, Dispatch<StateUpdater<Value | undefined>>] {
  const [draft, setDraft] = useState<Value>();
  useLayoutEffect(() => setDraft(undefined), [value]);
  return [draft ?? value, setDraft];
}

export interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly longest?: number;
  /** Whether Enter commits the same text again. */
  readonly repeats?: boolean;
  /** Called on Enter, and on leaving the field, where the text has changed. */
  readonly onCommit: (text: string) => unknown;
}

export function TextField(props: TextFieldProps): VNode {
  const { label, value, placeholder, longest, repeats, onCommit } = props;
  const [draft, setDraft] = useDraft(value);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        value={draft}
        placeholder={placeholder}
        maxLength={longest}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => {
          if (currentTarget.value !== value) onCommit(currentTarget.value);
        }}
        onKeyDown={({ key, keyCode, isComposing, currentTarget }) => {
          // Safari ends a composition before the Enter that confirms it, which only its code tells.
          if (isComposing || keyCode === INPUT_METHOD) return;
          if (key === 'Escape') {
            currentTarget.value = value;
            setDraft(undefined);
            currentTarget.blur();
          }
          if (key === 'Enter' && repeats && currentTarget.value === value) onCommit(value);
          // Leaving the field commits it, and gives the keys back to the maze.
          if (key === 'Enter') currentTarget.blur();
        }}
      />
    </label>
  );
}

export interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly disabled?: boolean;
  /** Called when the thumb is let go. */
  readonly onCommit: (value: number) => unknown;
}

export function Slider({ label, value, least, most, disabled, onCommit }: SliderProps): VNode {
  const [draft, setDraft] = useDraft(value);
  const id = useId();
  const commit = async (chosen: number): Promise<void> => {
    await onCommit(chosen);
    // Where that failed or was cancelled, the thumb goes back.
    setDraft((now) => (now === chosen ? undefined : now));
  };
  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={least}
        max={most}
        value={draft}
        disabled={disabled}
        style={{ '--filled': (draft - least) / (most - least) }}
        onInput={({ currentTarget }) => setDraft(currentTarget.valueAsNumber)}
        onChange={({ currentTarget }) => void commit(currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{draft}</span>
    </div>
  );
}

export interface ToggleProps {
  readonly label: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => unknown;
}

export function Toggle({ label, on, onChange }: ToggleProps): VNode {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={on}
        onChange={({ currentTarget }) => {
          // The state says whether it is on: the change may be refused, or have to wait.
          void onChange(currentTarget.checked);
          render();
        }}
      />
      {label}
    </label>
  );
}

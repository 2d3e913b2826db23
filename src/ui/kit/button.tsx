import type { VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';
import { commitTyping } from './typing.ts';

export interface ButtonProps {
  readonly label: string;
  readonly onClick: () => unknown;
  readonly icon?: IconName;
  readonly picture?: VNode;
  /** Where the label gives way to the icon alone: always, or on narrow screens. */
  readonly bare?: 'always' | 'narrow';
  readonly look?: 'primary' | 'quiet';
  readonly pressed?: boolean;
  readonly expanded?: boolean;
  /** Unlike a truly disabled button, it keeps the focus that it has. */
  readonly disabled?: boolean;
  readonly title?: string;
  readonly autofocus?: boolean;
}

export function Button(props: ButtonProps): VNode {
  const { label, onClick, icon, bare, look, pressed, expanded, disabled, title, autofocus } = props;
  const act = (): void => {
    commitTyping();
    onClick();
  };
  return (
    <button
      type="button"
      class={['button', look, bare && `bare-${bare}`].filter(Boolean).join(' ')}
      title={title ?? (bare && label)}
      aria-pressed={pressed}
      aria-expanded={expanded}
      aria-disabled={disabled}
      autofocus={autofocus}
      onClick={disabled ? undefined : act}
    >
      {icon ? <Icon name={icon} /> : props.picture}
      <span class="label">{label}</span>
    </button>
  );
}

/** A button whose label is only heard, or seen as a tooltip. */
export function IconButton(props: ButtonProps & { readonly icon: IconName }): VNode {
  return <Button {...props} bare="always" />;
}

export interface FileButtonProps {
  readonly label: string;
  readonly accept?: string;
  readonly look?: 'quiet';
  /** Asks a phone for its camera. */
  readonly capture?: 'environment';
  readonly onFile: (file: File) => unknown;
}

export function FileButton({ label, accept, look, capture, onFile }: FileButtonProps): VNode {
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    // Or choosing the same file again would go unheard.
    input.value = '';
    if (file) onFile(file);
  };
  return (
    <label class={`button file ${look ?? ''}`}>
      {label}
      <input type="file" accept={accept} capture={capture} onChange={chosen} />
    </label>
  );
}

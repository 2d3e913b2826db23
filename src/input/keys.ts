import type { Direction } from '../game/steering.ts';
import type { State } from '../store/state.ts';
import { shortcutGroups, type Shortcut } from './shortcuts.ts';

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** By physical key, so that they lie the same on every layout. */
export const DIRECTION_KEYS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
  KeyQ: 'up-left',
  KeyE: 'up-right',
  KeyZ: 'down-left',
  KeyC: 'down-right',
  Numpad8: 'up',
  Numpad6: 'right',
  Numpad2: 'down',
  Numpad4: 'left',
  Numpad7: 'up-left',
  Numpad9: 'up-right',
  Numpad1: 'down-left',
  Numpad3: 'down-right',
};

/** Whether a key types something that says what it is, unlike a key of another script or an input method. */
function speaksForItself(key: string): boolean {
  return /^[ -~]$/.test(key);
}

/** The Latin letter that a key types or, where it types none, the one in its place on QWERTY. */
export function letterOf({ key, code }: Key): string {
  return (speaksForItself(key) ? key : code.replace('Key', '')).toLowerCase();
}

/** What a key stands for. The letter on it comes before its place: R solves, wherever it lies. */
export function meaningOf(
  event: Key,
  state: State,
): { direction?: Direction; shortcut?: Shortcut } {
  const { key, code, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return {};
  const shortcuts = shortcutGroups.flatMap((group) =>
    group.applies(state) ? group.shortcuts : [],
  );
  const typed = shortcuts.find(({ keys }) => keys.includes(key.toLowerCase()));
  if (typed && /^[a-z]$/i.test(key)) return { shortcut: typed };
  const placed = speaksForItself(key) ? undefined : shortcuts.find((each) => each.code === code);
  return { direction: DIRECTION_KEYS[code], shortcut: typed ?? placed };
}

export function isUndo(event: Key & { shiftKey: boolean }): boolean {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  return (ctrlKey || metaKey) && !altKey && !shiftKey && letterOf(event) === 'z';
}

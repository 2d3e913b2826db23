import { activePlay, press, undo } from '../store/moves.ts';
import { store } from '../store/state.ts';
import type { Viewport } from '../store/view.ts';
import { hold, letGo } from './holding.ts';
import { DIRECTION_KEYS, shortcutGroups, type Shortcut } from './shortcuts.ts';
import { currentTool } from './tools.ts';

const TYPED_IN =
  'input:not([type=range], [type=checkbox], [type=radio], [type=file]), textarea, select';
const TAKES_ARROWS = '[type=range], [type=radio]';
const TAKES_SPACE = 'button, summary, a, [type=checkbox], [type=radio], [type=file]';

/** The control that has the focus only because it was clicked. */
let clicked: Element | null = null;

export function listenToKeys(viewport: Viewport): void {
  addEventListener('click', ({ detail }) => (clicked = detail > 0 ? document.activeElement : null));
  addEventListener('focusin', () => (clicked = null));
  addEventListener('keydown', (event) => {
    if (!isForPage(event) && handle(event, viewport)) event.preventDefault();
  });
  addEventListener('keyup', ({ code, key }) => {
    // While Command is down, macOS reports no other key coming up.
    if (DIRECTION_KEYS[code] || key === 'Meta') letGo(DIRECTION_KEYS[code]);
  });
  addEventListener('blur', () => letGo());
}

/** Whether the control in focus has its own use for the key. */
function isForPage({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || store.getState().dialog) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches(TYPED_IN)) return true;
  // After a click on Solve, Space must pause it rather than start it again.
  if (key === ' ' && target === clicked && store.getState().playback) return false;
  if (key === ' ' || key === 'Enter') return target.matches(TAKES_SPACE);
  return /^(Arrow|Home|End|Page)/.test(key) && target.matches(TAKES_ARROWS);
}

function handle(event: KeyboardEvent, viewport: Viewport): boolean {
  const direction = DIRECTION_KEYS[event.code];
  const command = event.ctrlKey || event.metaKey;
  if (currentTool().key?.(event, command || event.altKey ? undefined : direction)) return true;
  if (command && !event.shiftKey && event.key.toLowerCase() === 'z' && activePlay()) {
    undo();
    return true;
  }
  if (command || event.altKey) return false;
  if (direction && activePlay()) {
    if (event.repeat) return true;
    if (event.shiftKey) press(direction, true);
    else hold(direction);
    return true;
  }
  const shortcut = shortcutFor(event);
  if (shortcut && (shortcut.repeats || !event.repeat)) shortcut.run(viewport);
  return shortcut !== undefined;
}

/** By the letter on the key; where that means nothing here, as under an input method, by its place. */
function shortcutFor({ key, code }: KeyboardEvent): Shortcut | undefined {
  const state = store.getState();
  const shortcuts = shortcutGroups.flatMap((group) =>
    group.applies(state) ? group.shortcuts : [],
  );
  return (
    shortcuts.find(({ keys }) => keys.includes(key.toLowerCase())) ??
    shortcuts.find((shortcut) => shortcut.code === code)
  );
}

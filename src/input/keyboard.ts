import type { App } from '../store/app.ts';
import { playbackOf } from '../store/mode.ts';
import { canWait, liveRun, press, undo } from '../store/play/moves.ts';
import { noteControls } from '../store/profile.ts';
import type { State } from '../store/state.ts';
import type { Viewport } from '../store/views/view.ts';
import type { Holding } from './holding.ts';
import { DIRECTION_KEYS, isUndo, meaningOf } from './keys.ts';
import { toolFor } from './tools.ts';

const TYPED_IN = 'input:not([type=range], [type=checkbox], [type=radio], [type=file]), textarea';
const TAKES_ARROWS = '[type=range], [type=radio]';
const TAKES_SPACE = 'button, summary, a, [type=checkbox], [type=radio], [type=file]';

export function listenToKeys(app: App, viewport: Viewport, holding: Holding): void {
  /** The control that has the focus only because it was pointed at. */
  let clicked: Element | null = null;
  let pressed: EventTarget | null = null;
  addEventListener('pointerdown', ({ target }) => {
    pressed = target;
    if (target === document.activeElement) clicked = document.activeElement;
  });
  addEventListener('focusin', () => (clicked = pressed && document.activeElement));

  addEventListener('keydown', (event) => {
    const { target, key } = event;
    pressed = null;
    const afterClick = target === clicked;
    if (isForPage(event, app.getState(), afterClick)) return;
    // A list that was worked with the mouse would take the keys for another choice.
    if (target instanceof HTMLSelectElement && key !== 'Tab') {
      target.blur();
      if (/^(Arrow|Home|End|Page| )/.test(key)) event.preventDefault();
    }
    if (handle(app, event, viewport, holding)) event.preventDefault();
  });
  addEventListener('keyup', ({ code, key }) => {
    // While Command is down, macOS reports no other key coming up.
    if (DIRECTION_KEYS[code] || key === 'Meta') holding.letGo(DIRECTION_KEYS[code]);
  });
  addEventListener('blur', () => holding.letGo());
}

/** Whether the control in focus has its own use for the key. */
function isForPage(event: KeyboardEvent, state: State, afterClick: boolean): boolean {
  const { dialog, mode } = state;
  const { target, key, defaultPrevented } = event;
  if (defaultPrevented || dialog) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches(TYPED_IN)) return true;
  if (target.closest('select')) return !afterClick;
  // After a click on Solve, Space must pause it rather than start it again; after Undo, wait.
  if (key === ' ' && afterClick && (playbackOf(mode) || canWait(state))) return false;
  if (key === ' ' || key === 'Enter') return target.matches(TAKES_SPACE);
  return /^(Arrow|Home|End|Page)/.test(key) && target.matches(TAKES_ARROWS);
}

function handle(app: App, event: KeyboardEvent, viewport: Viewport, holding: Holding): boolean {
  const state = app.getState();
  const { direction, shortcut } = meaningOf(event, state);
  if (direction) noteControls(app, true);
  if (toolFor(app).key?.(event, direction)) return true;
  if (isUndo(event) && liveRun(state)) {
    undo(app);
    return true;
  }
  if (direction && liveRun(state)) {
    if (event.repeat) return true;
    if (event.shiftKey) press(app, direction, true);
    else holding.hold(direction);
    return true;
  }
  if (shortcut && (shortcut.repeats || !event.repeat)) shortcut.run(app, viewport);
  return shortcut !== undefined;
}

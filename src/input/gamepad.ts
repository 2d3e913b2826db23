import type { Direction } from '../game/steering.ts';
import { showHint } from '../store/aids.ts';
import { solve } from '../store/lesson.ts';
import { newMaze } from '../store/mazes.ts';
import { closeDialog } from '../store/messages.ts';
import { press, undo } from '../store/moves.ts';
import { togglePlaying } from '../store/playback.ts';
import { store } from '../store/state.ts';
import { hold, letGo } from './holding.ts';
import { backOut } from './shortcuts.ts';

// Buttons by their numbers in the standard mapping.
const SOUTH = 0;
const D_PAD: Readonly<Record<number, Direction>> = {
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const ACTIONS: Readonly<Record<number, () => unknown>> = {
  [SOUTH]: () => (store.getState().dialog === 'win' ? newMaze() : togglePlaying()),
  1: goBack,
  2: showHint,
  3: solve,
  9: newMaze,
};
const STICK_TILT = 0.55;

/** Gamepads send no events, so they are polled, but only while one is connected. */
export function listenToGamepads(): void {
  let before = new Set<number>();
  let frame = 0;
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const down = new Set(pads.flatMap(buttonsDown));
    for (const button of before) if (!down.has(button) && D_PAD[button]) letGo(D_PAD[button]);
    for (const button of down) {
      if (before.has(button)) continue;
      if (!D_PAD[button]) ACTIONS[button]?.();
      else if (store.getState().dialog) continue;
      else if (down.has(SOUTH)) press(D_PAD[button], true);
      else hold(D_PAD[button]);
    }
    before = down;
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', () => {
    cancelAnimationFrame(frame);
    poll();
  });
}

/** The left stick counts as the direction pad. */
function buttonsDown({ buttons, axes: [x = 0, y = 0] }: Gamepad): number[] {
  const down = buttons.flatMap(({ pressed }, button) => (pressed ? [button] : []));
  if (Math.hypot(x, y) < STICK_TILT) return down;
  return [...down, Math.abs(x) > Math.abs(y) ? (x < 0 ? 14 : 15) : y < 0 ? 12 : 13];
}

function goBack(): void {
  const { dialog, playback, busy } = store.getState();
  if (dialog) closeDialog();
  else if (playback || busy) backOut();
  else undo();
}

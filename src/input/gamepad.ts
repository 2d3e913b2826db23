import { VECTORS, type Direction } from '../game/steering.ts';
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
const EAST = 1;
const D_PAD: Readonly<Record<number, Direction>> = {
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const ACTIONS: Readonly<Record<number, () => unknown>> = {
  [SOUTH]: togglePlaying,
  [EAST]: goBack,
  2: showHint,
  3: solve,
  9: newMaze,
};
/** A tilt counts from the first and until the second, so that a trembling thumb presses once. */
const STICK_TILT = 0.6;
const STICK_REST = 0.4;

/** Gamepads send no events, so they are polled, but only while one is connected. */
export function listenToGamepads(): void {
  let before = new Set<number>();
  let frame = 0;
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const down = new Set(pads.flatMap((pad) => buttonsDown(pad, before)));
    for (const button of before) if (!down.has(button) && D_PAD[button]) letGo(D_PAD[button]);
    for (const button of down) if (!before.has(button)) obey(button, down.has(SOUTH));
    before = down;
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', () => {
    cancelAnimationFrame(frame);
    poll();
  });
}

function obey(button: number, dash: boolean): void {
  const { dialog } = store.getState();
  if (dialog) {
    if (button === EAST) closeDialog();
    if (button === SOUTH && dialog === 'win') void newMaze();
  } else if (!D_PAD[button]) ACTIONS[button]?.();
  else if (dash) press(D_PAD[button], true);
  else hold(D_PAD[button]);
}

/** The left stick counts as the direction pad. */
function buttonsDown({ buttons, axes: [x = 0, y = 0] }: Gamepad, before: Set<number>): number[] {
  const down = buttons.flatMap(({ pressed }, button) => (pressed ? [button] : []));
  const tilt = (button: number): number =>
    x * VECTORS[D_PAD[button]].x + y * VECTORS[D_PAD[button]].y;
  const ways = Object.keys(D_PAD).map(Number);
  const way =
    ways.find((each) => before.has(each) && tilt(each) > STICK_REST) ??
    ways.find((each) => tilt(each) > STICK_TILT);
  return way === undefined ? down : [...down, way];
}

function goBack(): void {
  const { playback, busy } = store.getState();
  if (playback || busy) backOut();
  else undo();
}

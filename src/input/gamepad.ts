import { VECTORS, type Direction } from '../game/steering.ts';
import type { App } from '../store/app.ts';
import { acceptHelp } from '../store/help.ts';
import { togglePlaying } from '../store/learn/playback.ts';
import { goOn } from '../store/mazes/by-name.ts';
import { newMaze } from '../store/mazes/recipes.ts';
import { closeDialog } from '../store/messages.ts';
import { showHint, solve } from '../store/play/aids.ts';
import { toggleMap } from '../store/play/inside.ts';
import { canWait, press, undo, wait } from '../store/play/moves.ts';
import { noteControls } from '../store/profile.ts';
import type { Holding } from './holding.ts';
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
const ACTIONS: Readonly<Record<number, (app: App) => unknown>> = {
  [SOUTH]: (app) => (canWait(app.getState()) ? wait(app) : togglePlaying(app)),
  [EAST]: goBack,
  2: showHint,
  3: solve,
  8: toggleMap,
  9: newMaze,
};
/** A tilt counts from the first and until the second, so that a trembling thumb presses once. */
const STICK_TILT = 0.6;
const STICK_REST = 0.4;

/** Gamepads send no events, so they are polled, but only while one is connected. */
export function listenToGamepads(app: App, holding: Holding): void {
  let before = new Set<number>();
  let frame = 0;
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    // On a pad with another mapping, nobody knows which button is which.
    const known = pads.filter(({ mapping }) => mapping === 'standard');
    const down = new Set(known.flatMap((pad) => buttonsDown(pad, before)));
    for (const button of before)
      if (!down.has(button) && D_PAD[button]) holding.letGo(D_PAD[button]);
    for (const button of down) if (!before.has(button)) obey(app, holding, button, down.has(SOUTH));
    before = down;
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', () => {
    cancelAnimationFrame(frame);
    poll();
  });
}

function obey(app: App, holding: Holding, button: number, dash: boolean): void {
  const { dialog } = app.getState();
  noteControls(app, true);
  if (dialog) {
    if (button === EAST) closeDialog(app);
    if (button === SOUTH && dialog.kind === 'win') void goOn(app);
    if (button === SOUTH && dialog.kind === 'help') acceptHelp(app);
  } else if (!D_PAD[button]) ACTIONS[button]?.(app);
  else if (dash) press(app, D_PAD[button], true);
  else holding.hold(D_PAD[button]);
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

function goBack(app: App): void {
  const { mode, busy } = app.getState();
  if (mode.kind === 'play' && !busy) undo(app);
  else backOut(app);
}

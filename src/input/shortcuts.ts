import type { Direction } from '../game/steering.ts';
import { showHint } from '../store/aids.ts';
import { solve } from '../store/lesson.ts';
import { newMaze } from '../store/mazes.ts';
import { dismissError, openDialog, showOptions } from '../store/messages.ts';
import { restart, undo } from '../store/moves.ts';
import {
  leavePlayback,
  seek,
  shiftSpeed,
  skipToBacktrack,
  stepBy,
  togglePlaying,
} from '../store/playback.ts';
import { store, type State } from '../store/state.ts';
import { ZOOM_STEP, type Viewport } from '../store/view.ts';
import { cancelWork } from '../store/work.ts';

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

export interface Shortcut {
  /** As the key list shows it. */
  readonly label: string;
  readonly does: string;
  /** What the key types, in lower case, and the physical key for when it types something else. */
  readonly keys: readonly string[];
  readonly code?: string;
  /** True where holding the key goes on doing it. */
  readonly repeats?: boolean;
  readonly run: (viewport: Viewport) => unknown;
}

export interface ShortcutGroup {
  readonly title: string;
  readonly applies: (state: State) => boolean;
  readonly shortcuts: readonly Shortcut[];
}

function letter(label: string, does: string, run: Shortcut['run']): Shortcut {
  return { label, does, keys: [label.toLowerCase()], code: `Key${label}`, run };
}

function named(key: string, label: string, does: string, run: Shortcut['run']): Shortcut {
  return { label, does, keys: [key.toLowerCase()], code: key, run };
}

function repeating(shortcut: Shortcut): Shortcut {
  return { ...shortcut, repeats: true };
}

/** Every key but the directions. The keyboard obeys this table, and the key list shows it. */
export const shortcutGroups: readonly ShortcutGroup[] = [
  {
    title: 'Playing',
    applies: ({ tab, playback }) => tab === 'play' && !playback,
    shortcuts: [
      repeating({ ...letter('U', 'Undo a move', undo), keys: ['u', 'backspace'] }),
      letter('H', 'Hint', showHint),
      letter('X', 'Restart', restart),
    ],
  },
  {
    title: 'Watching an algorithm',
    applies: ({ playback }) => playback !== undefined,
    shortcuts: [
      { ...named('Space', 'Space', 'Play or pause', togglePlaying), keys: [' '] },
      repeating(named('ArrowLeft', '←', 'Step back', () => stepBy(-1))),
      repeating(named('ArrowRight', '→', 'Step forward', () => stepBy(1))),
      named('ArrowUp', '↑', 'Faster', () => shiftSpeed(1)),
      named('ArrowDown', '↓', 'Slower', () => shiftSpeed(-1)),
      letter('B', 'Next backtrack', skipToBacktrack),
      named('Home', 'Home', 'Go to the start', () => seek(0)),
      named('End', 'End', 'Skip to the end', () => seek(Infinity)),
    ],
  },
  {
    title: 'Anywhere',
    applies: () => true,
    shortcuts: [
      letter('R', 'Solve', solve),
      letter('N', 'New maze', newMaze),
      repeating({
        label: '+',
        does: 'Zoom in',
        keys: ['+', '='],
        code: 'Equal',
        run: (view) => view.zoomBy(ZOOM_STEP),
      }),
      repeating({
        label: '−',
        does: 'Zoom out',
        keys: ['-'],
        code: 'Minus',
        run: (view) => view.zoomBy(1 / ZOOM_STEP),
      }),
      letter('F', 'Whole maze, or close up', (view) => view.toggleWhole()),
      named('Escape', 'Esc', 'Cancel, or leave Solve', backOut),
      { label: '?', does: 'This list', keys: ['?'], code: 'Slash', run: () => openDialog('keys') },
    ],
  },
];

export function backOut(): void {
  const { busy, error, optionsOpen, tab } = store.getState();
  if (busy) cancelWork();
  else if (error) dismissError();
  else if (optionsOpen) showOptions(false);
  else if (tab === 'play') leavePlayback();
}

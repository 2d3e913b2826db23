import type { App } from '../store/app.ts';
import {
  seek,
  shiftSpeed,
  skipToBacktrack,
  stepBy,
  togglePlaying,
} from '../store/learn/playback.ts';
import { newMaze } from '../store/mazes/recipes.ts';
import { dismissError, openDialog, showChooser } from '../store/messages.ts';
import { playbackOf } from '../store/mode.ts';
import { leaveSolve, showHint, solve } from '../store/play/aids.ts';
import { undo } from '../store/play/moves.ts';
import { restart } from '../store/play/restart.ts';
import type { State } from '../store/state.ts';
import { ZOOM_STEP, type Viewport } from '../store/views/view.ts';
import { cancelWork } from '../store/work.ts';

export interface Shortcut {
  /** As the key list shows it. */
  readonly label: string;
  readonly does: string;
  /** What the key types, in lower case, and the physical key for when it types something else. */
  readonly keys: readonly string[];
  readonly code?: string;
  /** True where holding the key goes on doing it. */
  readonly repeats?: boolean;
  readonly run: (app: App, viewport: Viewport) => unknown;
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
    applies: ({ mode }) => mode.kind === 'play' || mode.kind === 'won',
    shortcuts: [
      repeating({ ...letter('U', 'Take a move back', undo), keys: ['u', 'backspace'] }),
      letter('H', 'Hint', showHint),
      letter('X', 'Restart', restart),
    ],
  },
  {
    title: 'Watching an algorithm',
    applies: ({ mode }) => playbackOf(mode) !== undefined,
    shortcuts: [
      { ...named('Space', 'Space', 'Play or pause', togglePlaying), keys: [' '] },
      repeating(named('ArrowLeft', '←', 'Step back', (app) => stepBy(app, -1))),
      repeating(named('ArrowRight', '→', 'Step forward', (app) => stepBy(app, 1))),
      named('ArrowUp', '↑', 'Faster', (app) => shiftSpeed(app, 1)),
      named('ArrowDown', '↓', 'Slower', (app) => shiftSpeed(app, -1)),
      letter('B', 'Next backtrack', skipToBacktrack),
      named('Home', 'Home', 'Go to the start', (app) => seek(app, 0)),
      named('End', 'End', 'Skip to the end', (app) => seek(app, Infinity)),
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
        run: (_, view) => view.zoomBy(ZOOM_STEP),
      }),
      repeating({
        label: '−',
        does: 'Zoom out',
        keys: ['-'],
        code: 'Minus',
        run: (_, view) => view.zoomBy(1 / ZOOM_STEP),
      }),
      letter('F', 'Whole maze, or close up', (_, view) => view.toggleWhole()),
      named('Escape', 'Esc', 'Cancel, or leave Solve', backOut),
      {
        label: '?',
        does: 'This list',
        keys: ['?'],
        code: 'Slash',
        run: (app) => openDialog(app, { kind: 'keys' }),
      },
    ],
  },
];

export function backOut(app: App): void {
  const { busy, error, chooser } = app.getState();
  if (busy) cancelWork(app);
  else if (error) dismissError(app);
  else if (chooser) showChooser(app);
  else leaveSolve(app);
}

import { say, type Phrase } from '../messages/phrase.ts';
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
import { isWalkingInside, toggleMap } from '../store/play/inside.ts';
import { canWait, undo, wait } from '../store/play/moves.ts';
import { restart } from '../store/play/restart.ts';
import type { State } from '../store/state.ts';
import { ZOOM_STEP, type Viewport } from '../store/views/view.ts';
import { cancelWork } from '../store/work.ts';

export interface Shortcut {
  /** As the key list shows it. */
  readonly label: string;
  readonly does: Phrase;
  /** What the key types, in lower case, and the physical key for when it types something else. */
  readonly keys: readonly string[];
  readonly code: string;
  /** True where holding the key goes on doing it. */
  readonly repeats?: boolean;
  readonly run: (app: App, viewport: Viewport) => unknown;
}

export interface ShortcutGroup {
  readonly title: Phrase;
  readonly applies: (state: State) => boolean;
  readonly shortcuts: readonly Shortcut[];
}

/** A key by its place. Unless `keys` says otherwise, it types its own name, as Home does. */
function key(
  code: string,
  label: string,
  does: Phrase,
  run: Shortcut['run'],
  keys = [code.toLowerCase()],
): Shortcut {
  return { label, does, keys, code, run };
}

function letter(label: string, does: Phrase, run: Shortcut['run']): Shortcut {
  return key(`Key${label}`, label, does, run, [label.toLowerCase()]);
}

function repeating(shortcut: Shortcut): Shortcut {
  return { ...shortcut, repeats: true };
}

/** Every key but the directions. The keyboard obeys this table, and the key list shows it. */
export const shortcutGroups: readonly ShortcutGroup[] = [
  {
    title: say.keys.playing(),
    applies: ({ mode }) => mode.kind === 'play' || mode.kind === 'won',
    shortcuts: [
      repeating(key('KeyU', 'U', say.keys.undo(), undo, ['u', 'backspace'])),
      letter('H', say.keys.hint(), showHint),
      letter('X', say.keys.restart(), restart),
    ],
  },
  {
    title: say.rules.minotaur.title(),
    applies: canWait,
    shortcuts: [key('Space', 'Space', say.keys.wait(), wait, [' ', '.'])],
  },
  {
    title: say.views.inside.title(),
    applies: isWalkingInside,
    shortcuts: [letter('M', say.inside.mapHelp(), toggleMap)],
  },
  {
    title: say.keys.watching(),
    applies: ({ mode }) => playbackOf(mode) !== undefined,
    shortcuts: [
      key('Space', 'Space', say.keys.toggle(), togglePlaying, [' ']),
      repeating(key('ArrowLeft', '←', say.keys.back(), (app) => stepBy(app, -1))),
      repeating(key('ArrowRight', '→', say.keys.forward(), (app) => stepBy(app, 1))),
      key('ArrowUp', '↑', say.keys.faster(), (app) => shiftSpeed(app, 1)),
      key('ArrowDown', '↓', say.keys.slower(), (app) => shiftSpeed(app, -1)),
      letter('B', say.keys.backtrack(), skipToBacktrack),
      key('Home', 'Home', say.keys.start(), (app) => seek(app, 0)),
      key('End', 'End', say.keys.end(), (app) => seek(app, Infinity)),
    ],
  },
  {
    title: say.keys.anywhere(),
    applies: () => true,
    shortcuts: [
      letter('R', say.keys.solve(), solve),
      letter('N', say.keys.newMaze(), newMaze),
      repeating(
        key('Equal', '+', say.keys.zoomIn(), (_, view) => view.zoomBy(ZOOM_STEP), ['+', '=']),
      ),
      repeating(
        key('Minus', '−', say.keys.zoomOut(), (_, view) => view.zoomBy(1 / ZOOM_STEP), ['-']),
      ),
      letter('F', say.keys.whole(), (_, view) => view.toggleWhole()),
      key('Escape', 'Esc', say.keys.cancel(), backOut),
      key('Slash', '?', say.keys.list(), (app) => openDialog(app, { kind: 'keys' }), ['?']),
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

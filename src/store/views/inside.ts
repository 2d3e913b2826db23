import { facingOf } from '../play/inside.ts';
import type { State } from '../state.ts';
import { runScene } from './scenes.ts';
import type { InsideView } from './view.ts';

/** Whether the stage shows the maze from inside. A win, Learn and Make show its map instead. */
export function showsInside({ mode, current }: State): boolean {
  return current?.view === 'inside' && ['opening', 'play', 'solve'].includes(mode.kind);
}

export function showsMap(state: State): boolean {
  const { mode } = state;
  return !showsInside(state) || mode.kind === 'solve' || (mode.kind === 'play' && !!mode.map);
}

export function insideViewOf(state: State): InsideView | undefined {
  const { mode, attempt } = state;
  if (!attempt || !showsInside(state)) return undefined;
  if (mode.kind === 'solve') {
    const { maze, cursor } = mode.playback.tracks[0];
    return { scene: { maze, board: cursor.board, line: cursor.line } };
  }
  const { hint, bump } = mode.kind === 'play' ? mode : {};
  return {
    scene: { ...runScene(attempt.run), ...hint?.drawn },
    facing: facingOf(state),
    ghost: attempt.rival?.cell,
    bump,
  };
}

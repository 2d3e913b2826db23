import type { Maze } from '../core/maze.ts';
import { Board } from '../core/trace/board.ts';
import { setsAt } from '../core/trace/sets.ts';
import { tintBySet } from '../draw/tints.ts';
import { keyHints } from '../game/steering.ts';
import type { Play, Playback, State, Track } from './state.ts';
import type { View } from './view.ts';

/** Above this many steps a second, no eye can follow the head. */
const FASTEST_FOLLOWED = 120;

const bareBoards = new WeakMap<Maze, Board>();
let last: { state: State; views: readonly View[] } | undefined;

/** What the stage shows for a state. The same state gives the very same views. */
export function viewsOf(state: State): readonly View[] {
  if (last?.state !== state) last = { state, views: derive(state) };
  return last.views;
}

function derive(state: State): View[] {
  const { tab, maze, play, playback, distances, lesson, subject, spotlight, editorView } = state;
  if (!maze || !play) return [];
  if (playback) {
    return playback.tracks.map((track) => ({ ...trackView(track, playback), subject, spotlight }));
  }
  if (tab === 'play') {
    // An outline is there to be seen whole, at least until the first move.
    const admiring = !!maze.recipe?.mask && play.run.moves.length === 0;
    return [{ ...playView(play), subject, wide: state.optionsOpen || admiring }];
  }
  if (tab === 'make' && editorView) return [editorView];
  if (distances) {
    const { board, tint, longest } = distances;
    const scene = { maze, board, tint, guide: lesson.showLongest ? longest : undefined };
    return [{ scene, subject, wide: true }];
  }
  if (!bareBoards.has(maze)) bareBoards.set(maze, new Board(maze.grid, maze.passages));
  return [{ scene: { maze, board: bareBoards.get(maze)! }, subject }];
}

function playView({ run, fog, hint, rival, outcome, leaning, bump }: Play): Omit<View, 'subject'> {
  const { maze, board, won, cell } = run;
  const { guide, tint } = outcome?.review ?? {};
  if (won) return { scene: { maze, board, guide, tint }, ghost: rival?.cell };
  return {
    scene: { maze, board, guide: hint?.board, fog: fog?.cells },
    ghost: rival?.cell,
    keyHints: keyHints(maze, cell, leaning),
    bump,
  };
}

function trackView(
  { title, maze, cursor, finding }: Track,
  { tracks, speed }: Playback,
): Omit<View, 'subject'> {
  const { board, position, length } = cursor;
  const over = position === length;
  const sets = over ? undefined : setsAt(cursor);
  return {
    scene: {
      maze,
      board,
      building: !finding && !over,
      solved: over && typeof finding?.moves === 'number',
      tint: sets && tintBySet(sets, board.passages),
    },
    caption: tracks.length > 1 ? title : undefined,
    wide: tracks.length > 1 || speed > FASTEST_FOLLOWED,
    headless: over && !finding,
  };
}

import type { Maze } from '../../core/maze.ts';
import { Board, Mark } from '../../core/trace/board.ts';
import { isHeadless, replayScene } from '../../draw/replay.ts';
import type { Scene } from '../../draw/scene.ts';
import { tintWhere } from '../../draw/tints.ts';
import { keyHints } from '../../game/steering.ts';
import { inWords } from '../../messages/phrase.ts';
import type { LearnMode, Playback, Track } from '../learn/state.ts';
import type { MakeMode } from '../make/state.ts';
import { tabOf } from '../mode.ts';
import { facingOf } from '../play/inside.ts';
import type { Attempt, PlayMode } from '../play/state.ts';
import type { State } from '../state.ts';
import { showsMap } from './inside.ts';
import { runScene } from './scenes.ts';
import type { View } from './view.ts';

/** Above this many steps a second, no eye can follow the head. */
const FASTEST_FOLLOWED = 120;

type Pane = Omit<View, 'serial'>;

/** Gives what the stage shows for a state. The same state gives the very same views. */
export function viewer(): (state: State) => readonly View[] {
  const sceneOf = lastOf(markedScene);
  return lastOf((state: State) =>
    panesOf(state, sceneOf).map((pane) => ({ ...pane, serial: state.current!.serial })),
  );
}

function panesOf(state: State, sceneOf: typeof markedScene): Pane[] {
  const { mode, current, attempt, lesson, editor } = state;
  if (!current || !attempt || !showsMap(state)) return [];
  const { maze } = current;
  const bare = (): Pane[] => [{ scene: sceneOf(maze, undefined, false) }];
  switch (mode.kind) {
    case 'opening':
      return tabOf(mode) === 'play' || current.view ? [runPane(state, attempt)] : bare();
    case 'play':
      return [runPane(state, attempt, mode)];
    case 'won':
      return [
        {
          scene: { ...runScene(attempt.run), ...mode.review?.drawn },
          ghost: attempt.rival?.cell,
          run: 'won',
        },
      ];
    case 'solve':
      return trackPanes(state, mode.playback);
    case 'learn': {
      if (mode.check) return [checkPane(state, mode, sceneOf)];
      // A stroke that the search cannot follow at once shows on the bare maze.
      const panes =
        mode.playback && (!mode.draft || mode.draft.maze === mode.playback.tracks[0].maze)
          ? trackPanes(state, mode.playback, mode.spotlight)
          : [{ scene: sceneOf(mode.draft?.maze ?? maze, undefined, false) }];
      const draws = state.lessonBrush === 'wall' && mode.playback?.tracks[0].options;
      return panes.map((pane) => ({
        ...pane,
        ...(draws && { scene: { ...pane.scene, drawable: true } }),
        aim: mode.aim,
      }));
    }
    case 'distance': {
      if (!mode.distances) return [{ ...bare()[0], wide: true }];
      const { board, tint, longest } = mode.distances;
      const guide = lesson.showLongest ? longest.board : undefined;
      return [{ scene: { maze, board, tint, guide }, wide: true }];
    }
    case 'picture':
      return [];
    case 'make': {
      const scene = sceneOf(mode.draft ?? maze, mode.inspection, editor.showPath);
      if (editor.section !== 'edit') return [{ scene, spotlight: mode.cursor }];
      // An outline opens whole, so that a name can be read. Its first edit must not move the camera.
      const opened = editor.past.at(0)?.maze ?? maze;
      return [
        {
          scene: { ...scene, drawable: true },
          spotlight: mode.cursor,
          aim: mode.aim,
          held: mode.carried,
          wide: !mode.keyed && !!opened.recipe?.mask,
        },
      ];
    }
  }
}

function runPane(state: State, { run, fog, rival }: Attempt, mode?: PlayMode): Pane {
  const { chooser, usesKeys } = state;
  const { maze, cell, moves } = run;
  const facing = facingOf(state);
  const hints = mode && usesKeys ? keyHints(maze, cell, mode.leaning) : undefined;
  // An outline is there to be seen whole, at least until the first move.
  const admiring = !!maze.recipe?.mask && moves.length === 0;
  return {
    scene: { ...runScene(run), ...mode?.hint?.drawn, fog: fog?.cells },
    ghost: rival?.cell,
    ...(facing === undefined ? { keyHints: hints, bump: mode?.bump } : { facing }),
    run: mode && 'playing',
    wide: chooser === 'free' || admiring,
  };
}

/** An answer that has played to its end shows whole or, where it goes wrong, at that place. */
function checkPane(
  state: State,
  { check, playback }: LearnMode,
  sceneOf: typeof markedScene,
): Pane {
  const fault = playback?.position === playback?.length ? check?.fault : undefined;
  const [pane] = playback
    ? trackPanes(state, playback)
    : [{ scene: sceneOf(state.current!.maze, check?.flaws, false) }];
  if (playback && playback.position < playback.length) return pane;
  return { ...pane, fault, wide: !fault };
}

function trackPanes(
  { words, lesson }: State,
  { tracks, speed }: Playback,
  spotlight?: number,
): Pane[] {
  const several = tracks.length > 1;
  return tracks.map((track) => ({
    ...trackPane(track),
    // The last cell to join a frontier would pass for a hint at the next to leave it.
    ...(lesson.predict &&
      track.options &&
      !several &&
      track.cursor.step?.line.mark === Mark.Frontier && { headless: true }),
    caption: several && words ? inWords(words, track.title) : undefined,
    wide: several || speed > FASTEST_FOLLOWED,
    spotlight,
  }));
}

function trackPane(track: Track): Pane {
  const { cursor } = track;
  return {
    scene: replayScene(track),
    headless: isHeadless(track),
    leaps: cursor.step?.script.order === 'oldest' || cursor.step?.script.order === 'lowest',
  };
}

/** A maze with the marks of an inspection or a check, if it has any. */
function markedScene(
  maze: Maze,
  inspection: Partial<MakeMode['inspection']>,
  withPath: boolean,
): Scene {
  const boardOf = (cells?: Uint8Array): Board =>
    Object.assign(new Board(maze.grid, maze.passages), cells && { cells });
  const board = boardOf(inspection?.marks);
  return {
    maze,
    board,
    tint: inspection?.cutOff ? tintWhere((cell) => board.mark(cell) === Mark.Filled) : undefined,
    guide: withPath && inspection?.path && !maze.puzzle ? boardOf(inspection.path) : undefined,
    // States mean nothing in another maze, so an old line cannot stand in for one to come.
    guideLine: withPath && inspection?.maze === maze ? inspection.line : undefined,
  };
}

/** Gives the last result again for the same input, so that nothing is repainted. */
function lastOf<Input extends unknown[], Result>(
  derive: (...input: Input) => Result,
): (...input: Input) => Result {
  let last: { input: Input; result: Result } | undefined;
  return (...input) => {
    if (!last || input.some((part, at) => part !== last?.input[at]))
      last = { input, result: derive(...input) };
    return last.result;
  };
}

import { InputError } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import { Board } from '../core/trace/board.ts';
import { pathBoard } from '../core/trace/path-board.ts';
import { tintByDistance } from '../draw/tints.ts';
import { wrap } from '../worker/parcel.ts';
import { reportFailure } from './messages.ts';
import { startPlayback } from './playback.ts';
import { markHelped } from './progress.ts';
import { store, type Lesson, type Tab } from './state.ts';
import { searchTrack, tracksOf } from './tracks.ts';
import { cancelWork, isOpening, mazeLane, work } from './work.ts';

const NOTHING_SHOWN = { playback: undefined, distances: undefined, spotlight: undefined };

/** Goes to a tab. A lesson waits at its start, since watching a solver costs the run its record. */
export function showTab(tab: Tab): void {
  if (tab === store.getState().tab) return;
  if (!isOpening()) cancelWork();
  store.setState({ tab, ...NOTHING_SHOWN, error: undefined, optionsOpen: false });
  if (tab === 'learn') void startLesson(0);
}

/** Goes to the Learn tab, if need be, and plays a lesson. */
export function teach(changes: Partial<Lesson>): void {
  const { lesson, reducedMotion } = store.getState();
  store.setState({
    tab: 'learn',
    lesson: { ...lesson, ...changes },
    dialog: undefined,
    error: undefined,
  });
  void startLesson(reducedMotion ? 0 : undefined);
}

export function showLongestPath(showLongest: boolean): void {
  store.setState(({ lesson }) => ({ lesson: { ...lesson, showLongest } }));
}

/** Rings a cell on the maze, or none. */
export function pointAt(spotlight: number | undefined): void {
  store.setState({ spotlight });
}

/** The Solve button: depth-first search from where the player stands, or the lesson's solvers. */
export async function solve(): Promise<void> {
  const { tab, play, lesson } = store.getState();
  if (!play || isOpening()) return;
  if (tab === 'learn') return teach({ watch: lesson.watch === 'solvers' ? 'solvers' : 'solver' });
  const { maze, won, cell } = play.run;
  store.setState({ tab: 'play', ...NOTHING_SHOWN });
  try {
    const from = won ? maze.start : cell;
    startPlayback([
      await work(mazeLane, { label: 'Solving' }, (jobs) => searchTrack(jobs, maze, 'dfs', from)),
    ]);
  } catch (error) {
    reportFailure(error);
  }
}

/** Prepares the present lesson, and plays it or, given a `step`, pauses there. */
export async function startLesson(step?: number): Promise<void> {
  const { maze, lesson } = store.getState();
  if (!maze || isOpening()) return;
  try {
    if (lesson.watch === 'distance') return await mapDistances(maze, lesson.from ?? maze.start);
    store.setState(NOTHING_SHOWN);
    startPlayback(
      await work(mazeLane, { label: 'Recording' }, (jobs) => tracksOf(jobs, maze, lesson)),
      step,
    );
  } catch (error) {
    reportFailure(error, 'This lesson cannot be shown');
  }
}

async function mapDistances(maze: Maze, from: number): Promise<void> {
  if (!maze.grid.has(from)) throw new InputError('from must be a cell of this maze');
  store.setState({ playback: undefined, spotlight: undefined });
  const label = 'Measuring distances';
  const map = await work(mazeLane, { label }, (jobs) => jobs.mapDistances(wrap(maze), from));
  const board = new Board(maze.grid, maze.passages);
  board.head = from;
  markHelped();
  store.setState({
    distances: {
      board,
      tint: tintByDistance(map.distances, map.farthest),
      farthest: map.farthest,
      longest: pathBoard(maze, map.longest),
      longestMoves: map.longest.length - 1,
    },
  });
}

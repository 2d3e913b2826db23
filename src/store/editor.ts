import type { Maze } from '../core/maze.ts';
import { brushRefusal, type Brush } from '../editor/brushes.ts';
import { applyEdits, type Edit } from '../editor/edits.ts';
import { unwrap, wrap } from '../worker/parcel.ts';
import { isQuick } from './editor-view.ts';
import { making } from './making.ts';
import { notify, reportFailure } from './messages.ts';
import { adoptMaze } from './own-mazes.ts';
import { store } from './state.ts';
import { isOpening, work } from './work.ts';
import { workshopLane } from './workshop.ts';

/** Undo keeps whole mazes, as many as have this many cells between them. */
const REMEMBERED_CELLS = 2 ** 27;
const MOST_STEPS = 1000;

/** The maze that may be edited now, if any. */
export function editable(): Maze | undefined {
  return isOpening() ? undefined : store.getState().maze;
}

export function chooseBrush(brush: Brush): void {
  const maze = editable();
  const refusal = maze && brushRefusal(brush, maze.grid);
  if (refusal) notify(refusal);
  else making.setState({ brush, said: undefined });
}

/** Shows edits as part of the stroke in hand. */
export function sketch(edits: readonly Edit[]): void {
  const maze = making.getState().draft ?? editable();
  if (maze && edits.length > 0) making.setState({ draft: applyEdits(maze, edits) });
}

/** Makes the stroke in hand one step of the history. False where it changed nothing. */
export function keepSketch(): boolean {
  const { draft } = making.getState();
  const changed = draft !== undefined && draft !== store.getState().maze;
  if (changed) commit(draft);
  else dropSketch();
  return changed;
}

export function dropSketch(): void {
  making.setState({ draft: undefined });
}

/** An edit that goes over the whole maze. */
export async function rework(does: 'blank' | 'connect'): Promise<void> {
  const maze = editable();
  if (!maze) return;
  if (isQuick(maze)) {
    sketch([{ does }]);
    keepSketch();
    return;
  }
  try {
    const about = { label: does === 'blank' ? 'Clearing' : 'Connecting', opening: true };
    const parcel = await work(workshopLane, about, (jobs) => jobs.edit(wrap(maze), { does }));
    if (parcel && store.getState().maze === maze) commit(unwrap(parcel));
  } catch (error) {
    reportFailure(error);
  }
}

export function undoEdit(): void {
  travel('past', 'future', 'Undone.');
}

export function redoEdit(): void {
  travel('future', 'past', 'Redone.');
}

function travel(from: 'past' | 'future', to: 'past' | 'future', said: string): void {
  const state = making.getState();
  const [maze, next] = [editable(), state[from].at(-1)];
  if (!maze || !next || state.draft) return;
  adoptMaze(next, { edit: true });
  making.setState({ [from]: state[from].slice(0, -1), [to]: [...state[to], maze], said });
}

function commit(maze: Maze): void {
  const steps = Math.min(MOST_STEPS, Math.ceil(REMEMBERED_CELLS / maze.grid.size));
  const past = [...making.getState().past, store.getState().maze!].slice(-steps);
  adoptMaze(maze, { edit: true });
  making.setState({ past, future: [], draft: undefined, said: undefined });
}

import { get, set } from 'idb-keyval';
import { InputError } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import { packMaze, unpackMaze } from '../formats/packed.ts';
import { unwrap, wrap, type Parcel } from '../worker/parcel.ts';
import { writeAddress } from './address.ts';
import { showMaze } from './mazes.ts';
import { store, type Origin } from './state.ts';

/** Longer links get cut off on their way. */
const LONGEST_PACKED = 8000;
/** A larger maze hardly ever fits a link, and packing it would hold up the page. */
const MOST_PACKED_CELLS = 300 * 300;

/** A maze as this browser keeps it: unpacked, so that storing it begins the moment it changes. */
interface Kept extends Parcel {
  readonly version: number;
}
const KEPT_VERSION = 1;

/** The maze as it was before its edits, and the name under which those are kept. */
let edited: { subject: number; original?: Maze; origin: Origin; name: string } | undefined;

const entryOf = (name: string): string => `clew.maze.${name}`;
const freshName = (): string => Math.random().toString(36).slice(2);

/**
 * Shows a maze that was read from a file or, as an `edit`, takes the place of the present one.
 * Where no recipe makes it, the address holds it, or the name under which this browser keeps it.
 */
export function adoptMaze(maze: Maze, { edit = false } = {}): void {
  if (!edit) {
    showMaze(maze, originFor(maze, freshName()));
    return writeAddress('new');
  }
  const { maze: original, origin, subject } = store.getState();
  // The first edit leaves the original one step back in the history.
  const entry = edited?.subject === subject ? 'same' : 'new';
  if (edited?.subject !== subject) edited = { subject, original, origin, name: freshName() };
  const undone = maze === edited.original;
  showMaze(maze, undone ? edited.origin : originFor(maze, edited.name), { subject });
  writeAddress(entry);
}

/** The maze that an address holds or names. */
export async function recallMaze({ maze, kept = '' }: Origin): Promise<Maze> {
  if (maze) return unpackMaze(maze);
  const entry = await get<Kept>(entryOf(kept));
  if (!entry) {
    throw new InputError('its maze is kept in the browser that made it. Ask for it as a file');
  }
  const { version, ...parcel } = entry;
  if (version !== KEPT_VERSION) throw new InputError('its maze needs a newer version of Clew');
  return unwrap(parcel);
}

function originFor(maze: Maze, name: string): Origin {
  if (maze.recipe) return {};
  const packed = maze.grid.size <= MOST_PACKED_CELLS && packMaze(maze);
  if (packed && packed.length <= LONGEST_PACKED) return { maze: packed };
  void keep(name, maze);
  return { kept: name };
}

/** Writes land in the order of their calls. Leaving the page would abort one, so it asks first. */
async function keep(name: string, maze: Maze): Promise<void> {
  const warn = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', warn);
  try {
    await set(entryOf(name), { version: KEPT_VERSION, ...wrap(maze) } satisfies Kept);
  } catch {
    const error = 'This browser could not store the maze. Export it as a file to keep it.';
    store.setState({ error });
  } finally {
    removeEventListener('beforeunload', warn);
  }
}

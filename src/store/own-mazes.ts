import { get, set } from 'idb-keyval';
import { InputError } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import { packMaze, unpackMaze } from '../formats/packed.ts';
import { writeAddress } from './address.ts';
import { showMaze } from './mazes.ts';
import { store, type Origin } from './state.ts';

/** Longer links get cut off on their way. */
const LONGEST_PACKED = 8000;

const entryOf = (name: string): string => `clew.maze.${name}`;

/**
 * Shows a maze that was read from a file or, as an `edit`, takes the place of the present one.
 * Where no recipe makes it, the address holds it, or the name under which this browser keeps it.
 */
export function adoptMaze(maze: Maze, { edit = false } = {}): void {
  const { maze: before, origin: former, subject } = store.getState();
  // The first edit leaves the original one step back in the history.
  const inPlace = edit && !before?.recipe;
  const packed = maze.recipe ? undefined : packMaze(maze);
  let origin: Origin = { maze: packed };
  if (packed && packed.length > LONGEST_PACKED) {
    const kept = (inPlace && former.kept) || Math.random().toString(36).slice(2);
    origin = { kept };
    keep(kept, packed).catch(() => store.setState({ cannotSave: true }));
  }
  showMaze(maze, origin, edit ? { subject } : {});
  writeAddress(inPlace ? 'same' : 'new');
}

/** The maze that an address holds or names. */
export async function recallMaze({ maze, kept = '' }: Origin): Promise<Maze> {
  const packed = maze ?? (await get<unknown>(entryOf(kept)));
  if (typeof packed !== 'string') {
    throw new InputError('its maze is kept in the browser that made it. Ask for it as a file');
  }
  return unpackMaze(packed);
}

/** Async, so that storage that is blocked outright rejects too. */
async function keep(name: string, packed: string): Promise<void> {
  await set(entryOf(name), packed);
}

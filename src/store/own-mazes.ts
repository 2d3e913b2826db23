import type { Maze } from '../core/maze.ts';
import { packMaze, unpackMaze } from '../formats/maze/packed.ts';
import { writeAddress } from './address.ts';
import { keepMaze, keptMaze } from './kept-mazes.ts';
import { showMaze } from './mazes.ts';
import { store, type Origin } from './state.ts';

/** Longer links get cut off on their way. */
const LONGEST_PACKED = 8000;
/** A larger maze hardly ever fits a link, and packing it would hold up the page. */
const MOST_PACKED_CELLS = 300 * 300;

/** The maze as it was before its edits, and the name under which those are kept. */
let edited: { subject: number; original?: Maze; origin: Origin; name: string } | undefined;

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
  return maze ? unpackMaze(maze) : keptMaze(kept);
}

function originFor(maze: Maze, name: string): Origin {
  if (maze.recipe) return {};
  const packed = maze.grid.size <= MOST_PACKED_CELLS && packMaze(maze);
  if (packed && packed.length <= LONGEST_PACKED) return { maze: packed };
  void keepMaze(name, maze);
  return { kept: name };
}

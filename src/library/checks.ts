// A program in plain JavaScript can pass anything. These checks let the code behind them trust types.
import { InputError, quote } from '../core/errors.ts';
import { Grid } from '../core/grid/grid.ts';
import { hasSlot } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { say, type Phrase } from '../messages/phrase.ts';

/** Refuses a misspelt name, which would otherwise quietly leave a default in its place. */
export function checkNames(what: Phrase, given: object, names: readonly string[]): void {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new InputError(say.library.notAnObject(what, names[0]));
  }
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new InputError(say.library.unknownName(what, names.join(', '), quote(unknown)));
  }
}

/** Refuses what would be read as text by accident, as a seed of `[object Object]` would. */
export function checkSettings(settings: object): void {
  for (const [name, value] of Object.entries(settings)) {
    if (typeof (value ?? '') === 'string' || Number.isFinite(value)) continue;
    throw new InputError(say.library.badSetting(name, quote(String(value))));
  }
}

export function checkMaze(maze: Maze): void {
  if (!(maze?.grid instanceof Grid) || maze.passages?.length !== maze.grid.size) {
    throw new InputError(say.library.notAMaze());
  }
  checkCell(maze, 'start', maze.start);
  checkCells(maze, 'goals', maze.goals);
}

export function checkCell(maze: Maze, name: string, cell: number): void {
  if (!Number.isInteger(cell)) {
    throw new InputError(say.library.notACell(name, quote(String(cell))));
  }
  if (!maze.grid.has(cell)) {
    throw new InputError(say.library.cellOutside(cell, name));
  }
}

export function checkCells(maze: Maze, name: string, cells: readonly number[]): void {
  if (!Array.isArray(cells)) throw new InputError(say.library.notCells(name));
  for (const cell of cells) checkCell(maze, name, cell);
}

/** Refuses the path of another maze, which would be drawn straight through the walls. */
export function checkPath(maze: Maze, path?: readonly number[] | null): void {
  if (path === undefined || path === null) return;
  checkCells(maze, 'path', path);
  for (let at = 1; at < path.length; at++) {
    const [from, to] = [path[at - 1], path[at]];
    if (hasSlot(maze.passages[from], maze.grid.slotTo(from, to))) continue;
    throw new InputError(say.library.throughWall(from, to));
  }
}

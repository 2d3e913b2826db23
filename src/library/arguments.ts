// A program in plain JavaScript can pass anything. These checks let the code behind them trust types.
import { InputError, quote } from '../core/errors.ts';
import { isDiagonal, linkTo, openLinks } from '../core/grid/diagonals.ts';
import { Grid } from '../core/grid/grid.ts';
import { hasSlot } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { lineAlong } from '../core/rules/lines.ts';
import { checkPuzzle, rulesOf } from '../core/rules/table.ts';
import { checkCosts } from '../core/terrain.ts';
import { say, type Phrase } from '../messages/phrase.ts';

/** Any value, to stand in a message. A plain object shows its names, as in `{x,y}`. */
export function quoted(value: unknown): string {
  const shown = (part: unknown): string =>
    String(part).replace('[object Object]', () => `{${Object.keys(part!).join()}}`);
  return quote([value].flat().map(shown).join());
}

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
    throw new InputError(say.library.badSetting(name, quoted(value)));
  }
}

export function checkSwitch(name: string, value: unknown): void {
  if (value === undefined || typeof value === 'boolean') return;
  throw new InputError(say.terrain.badSwitch(name, quote(JSON.stringify(value) ?? typeof value)));
}

export function checkMaze(maze: Maze): void {
  if (!(maze?.grid instanceof Grid) || maze.passages?.length !== maze.grid.size) {
    throw new InputError(say.library.notAMaze());
  }
  checkCell(maze, 'start', maze.start);
  checkCells(maze, 'goals', maze.goals);
  checkCosts(maze.grid, maze);
  if (maze.puzzle === undefined) return;
  const pieces = maze.puzzle?.pieces;
  if (!Array.isArray(pieces) || !pieces.every((piece) => Number.isInteger(piece?.pair))) {
    throw new InputError(say.library.notAPuzzle());
  }
  checkPuzzle(maze);
}

export function checkCell(maze: Pick<Maze, 'grid'>, name: string, cell: number): void {
  if (!(maze?.grid instanceof Grid)) throw new InputError(say.library.notAMaze());
  if (!Number.isInteger(cell)) {
    throw new InputError(say.library.notACell(name, quoted(cell)));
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
export function checkWalkable(maze: Maze, path?: readonly number[] | null): void {
  if (path === undefined || path === null) return;
  checkCells(maze, 'path', path);
  if (maze.puzzle) return checkMoves(maze, path);
  const { grid, passages } = maze;
  for (let at = 1; at < path.length; at++) {
    const [from, to] = [path[at - 1], path[at]];
    const link = linkTo(grid, from, to);
    if (hasSlot(isDiagonal(link) ? openLinks(grid, passages, from) : passages[from], link))
      continue;
    throw new InputError(say.libraryFiles.throughWall(from, to));
  }
}

/** A search may have had other ends than the maze, and on ice its goal stops a slide. */
function checkMoves(maze: Maze, path: readonly number[]): void {
  if (path.length === 0) return;
  const legal = (goals: readonly number[]): number =>
    lineAlong(rulesOf({ ...maze, start: path[0], goals }), path).length;
  const at = legal(maze.goals);
  if (at === path.length || legal(path.slice(-1)) === path.length) return;
  throw new InputError(say.libraryFiles.againstRules(path[at - 1], path[at], maze.puzzle!.rules));
}

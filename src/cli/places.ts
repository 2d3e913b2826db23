import { InputError, quote } from '../core/errors.ts';
import { cellAtPlace, type Place } from '../core/grid/places.ts';
import type { Maze } from '../core/maze.ts';
import { say } from '../messages/phrase.ts';

/** The maze with the ends that `--from` and `--to` give. */
export function withEnds(maze: Maze, from?: string, to?: string): Maze {
  if (from === undefined && to === undefined) return maze;
  const cellAt = (flag: string, typed: string): number =>
    cellAtPlace(maze.grid, flag, readPlace(flag, typed));
  return {
    grid: maze.grid,
    passages: maze.passages,
    costs: maze.costs,
    puzzle: maze.puzzle,
    start: from === undefined ? maze.start : cellAt('--from', from),
    goals: to === undefined ? maze.goals : [cellAt('--to', to)],
  };
}

export function readPlace(flag: string, typed: string): Place {
  const match = /^[([\s]*(-?\d+)\s*[,;x\s]\s*(-?\d+)[)\]\s]*$/i.exec(typed.normalize('NFKC'));
  if (!match) throw new InputError(say.shell.badPlace(flag, quote(typed)));
  return [Number(match[1]), Number(match[2])];
}

import { judgeAnswer, judgeCells, type Verdict } from '../check/verdict.ts';
import { InputError } from '../core/errors.ts';
import type { Place } from '../core/grid/places.ts';
import type { Maze } from '../core/maze.ts';
import { say } from '../messages/phrase.ts';
import { checkMaze } from './arguments.ts';
import { inEnglish } from './english.ts';

export interface PathCheck extends Omit<Verdict, 'problem' | 'notes'> {
  /** Why the answer is not valid. */
  readonly problem?: string;
  /** How the answer was read. A sentence each. */
  readonly notes: string[];
}

/**
 * Checks an answer to a maze: what a program printed, cell ids, or places as `[column, row]`.
 * Null says that there is no path.
 *
 * @example checkPath(maze, 'RRDDR').valid
 * @throws InputError that names the cause, where no answer can be read.
 */
export function checkPath(
  maze: Maze,
  answer: string | readonly number[] | readonly Place[] | null,
): PathCheck {
  checkMaze(maze);
  const { problem, notes, ...verdict } =
    typeof answer === 'string' ? judgeAnswer(maze, answer) : judgeCells(maze, listOf(answer));
  return {
    ...verdict,
    ...(problem && { problem: inEnglish(problem) }),
    notes: notes.map(inEnglish),
  };
}

function listOf(answer: unknown): readonly number[] | readonly Place[] {
  if (answer === null) return [];
  const isPlace = (item: unknown): boolean =>
    Array.isArray(item) && item.length === 2 && item.every(Number.isInteger);
  if (Array.isArray(answer) || ArrayBuffer.isView(answer)) {
    const items = Array.from(answer as ArrayLike<unknown>);
    if (items.every(Number.isInteger) || items.every(isPlace)) return items as number[] | Place[];
  }
  throw new InputError(say.checking.notAnAnswer());
}

import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { checkPuzzle, ruleSets, type RulesId } from '../../core/rules/table.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { placeEnds, type Reading } from './ends.ts';
import type { SignUse } from './text/legend/roles.ts';

export interface ReadMaze extends Maze {
  /** What the file left open and Clew decided, such as where the ends are. A sentence each. */
  readonly notes: Phrase[];
  /** Where the maze was drawn in signs: what each was taken for. */
  readonly signs?: readonly SignUse[];
}

/** The maze of a reading, with ends wherever the file has none. */
export function finish(reading: Reading): ReadMaze {
  const { grid, passages, costs, notes, signs } = reading;
  const { start, goals, note } = placeEnds(reading);
  return {
    grid,
    passages,
    start,
    goals,
    ...(costs && { costs }),
    ...(signs && { signs }),
    notes: note ? [...notes, note] : notes,
  };
}

/** Puts rules on a maze from a file in which no sign can stand for a piece. */
export function underRules(rules: RulesId | undefined, maze: ReadMaze): ReadMaze {
  const { grid, passages, start, goals, puzzle, notes, signs } = maze;
  if (!rules || rules === puzzle?.rules) return maze;
  if (puzzle) throw new InputError(say.puzzleFiles.otherRules(puzzle.rules, rules));
  if (maze.costs) throw new InputError(say.terrain.underRules());
  if (ruleSets[rules].pieces.length > 0) throw new InputError(say.puzzleFiles.noPieces(rules));
  // The recipe stays behind, as it makes the plain maze.
  return checked({ grid, passages, start, goals, puzzle: { rules, pieces: [] }, notes, signs });
}

export function checked(maze: ReadMaze): ReadMaze {
  checkPuzzle(maze);
  return maze;
}

import { grouped } from '../../messages/numbers.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { InputError } from '../errors.ts';
import type { Grid } from '../grid/grid.ts';
import type { Maze } from '../maze.ts';
import { choice, idsOf } from '../options.ts';
import { ice } from './ice.ts';
import { keys, LETTERS } from './keys.ts';
import { minotaur } from './minotaur.ts';
import { Plain } from './plain.ts';
import type { Rules, RuleSet } from './rules.ts';

const table = { keys, ice, minotaur };

export type RulesId = keyof typeof table;

/** Every set of rules, by id. */
export const ruleSets: Readonly<Record<RulesId, RuleSet>> = table;

export const rulesOption = choice<RulesId | 'none'>(['none', ...idsOf(ruleSets)]);

const known = new WeakMap<Maze, Rules>();

export function rulesOf(maze: Maze): Rules {
  if (!known.has(maze)) {
    known.set(maze, maze.puzzle ? ruleSets[maze.puzzle.rules].on(maze) : new Plain(maze));
  }
  return known.get(maze)!;
}

export function needsBoard(rules: RulesId | 'none' = 'none'): boolean {
  return rules !== 'none' && ruleSets[rules].onBoard === true;
}

/** Whether a maze is played move by move, rather than along its corridors. */
export function isOnBoard({ puzzle }: Maze): boolean {
  return needsBoard(puzzle?.rules);
}

/** Why rules cannot be played on a grid, if they cannot. */
export function rulesRefusal(
  id: RulesId,
  { plan, size }: Pick<Grid, 'plan' | 'size'>,
): Phrase | undefined {
  const { onBoard, mostCells } = ruleSets[id];
  if (onBoard && (plan.shape !== 'square' || plan.crossings?.some(Boolean))) {
    return say.puzzles.needsSquares(say.ruleNames[id]());
  }
  return size > mostCells
    ? say.puzzles.tooLarge(say.ruleNames[id](), grouped(mostCells), grouped(size))
    : undefined;
}

/**
 * Checks the puzzle of a maze that came from outside, if it has one.
 * @throws InputError that names the part which no puzzle could have.
 */
export function checkPuzzle({
  grid,
  start,
  puzzle,
}: Pick<Maze, 'grid' | 'start' | 'puzzle'>): void {
  if (!puzzle) return;
  const { rules, pieces } = puzzle;
  if (!Object.hasOwn(ruleSets, rules)) throw new InputError(say.puzzles.unknownRules());
  const reason = rulesRefusal(rules, grid);
  if (reason) throw new InputError(reason);
  const taken = new Set([start]);
  for (const { kind, cell, pair } of pieces) {
    const fits = Number.isInteger(cell) && grid.has(cell) && !taken.has(cell);
    if (!fits || !ruleSets[rules].pieces.includes(kind) || LETTERS[pair] === undefined) {
      throw new InputError(say.puzzles.badPiece());
    }
    taken.add(cell);
  }
  if (rules === 'minotaur' && pieces.length !== 1) {
    throw new InputError(say.puzzles.oneMinotaur(pieces.length));
  }
}

/** Whether there is something to reach: a goal or, failing that, keys to gather. */
export function hasAim({ goals, puzzle }: Pick<Maze, 'goals' | 'puzzle'>): boolean {
  return goals.length > 0 || puzzle?.pieces.some(({ kind }) => kind === 'key') === true;
}

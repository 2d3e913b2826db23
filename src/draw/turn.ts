import { between, clamp, type Point } from '../core/grid/geometry.ts';
import type { Maze } from '../core/maze.ts';
import { cellsAlong, pathOf } from '../core/rules/lines.ts';
import { chase } from '../core/rules/minotaur.ts';
import { rulesOf } from '../core/rules/table.ts';

/** In beats, of which a step to the next cell takes one. */
const SLIDE_BEATS = 0.5;
const UNLOCK_BEATS = 5;

/** A move of a puzzle as it is shown: first the player goes, and then the pieces answer. */
export interface Turn {
  /** The state before it. */
  readonly from: number;
  /** The player's cells, and the Minotaur's where there is one. */
  readonly cells: readonly number[];
  readonly chase: readonly number[];
  /** The player's part in beats, and the whole. */
  readonly walk: number;
  readonly beats: number;
}

/** A line of play. Its last move may be a `turn` of which only so many beats have passed. */
export interface Moment {
  readonly line: readonly number[];
  readonly turn?: Turn;
  readonly beat?: number;
}

export function turnOf(maze: Maze, from: number, to: number): Turn {
  const rules = rulesOf(maze);
  const cells = cellsAlong(maze.grid, pathOf(rules, [from, to]));
  const [before, after] = [rules.pieces(from), rules.pieces(to)];
  const beast = before.find(({ kind }) => kind === 'minotaur')?.cell;
  const hunt =
    beast === undefined
      ? []
      : [...new Set([beast, chase(maze, beast, rules.cellOf(to)), after[0].cell])];
  const walk = Math.max(1, SLIDE_BEATS * cells.length);
  const answer = after.length < before.length ? UNLOCK_BEATS : 1.4 * Math.max(0, hunt.length - 1);
  return { from, cells, chase: hunt, walk, beats: walk + answer };
}

export function playerAt(maze: Maze, { line, turn, beat = 0 }: Moment): Point {
  if (turn) return pointAlong(maze, turn.cells, beat / turn.walk);
  return maze.grid.layout.centre(rulesOf(maze).cellOf(line.at(-1)!));
}

/** The point that lies a share of the way along some cells. */
export function pointAlong(
  { grid: { layout } }: Maze,
  cells: readonly number[],
  share: number,
): Point {
  const at = clamp(share, 0, 1) * (cells.length - 1);
  return between(layout.centre(cells[Math.floor(at)]), layout.centre(cells[Math.ceil(at)]), at % 1);
}

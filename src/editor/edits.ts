import { descend, flood, shortestPath, UNREACHED } from '../core/distances.ts';
import type { Maze } from '../core/maze.ts';
import { LETTERS } from '../core/rules/keys.ts';
import type { Piece } from '../core/rules/rules.ts';
import { hasAim } from '../core/rules/table.ts';
import { connect } from './connect.ts';
import { Draft } from './draft.ts';
import { setRules, type RulesChoice } from './rules.ts';

/** One side of a cell. */
export interface Wall {
  readonly cell: number;
  readonly slot: number;
}

/** A change to a maze, as plain data, so that undo, saving and replay are one mechanism. */
export type Edit =
  | ({ readonly does: 'open' | 'close' } & Wall)
  | {
      readonly does:
        'include' | 'exclude' | 'move-start' | 'add-goal' | 'remove-goal' | 'remove-piece';
      readonly cell: number;
    }
  | { readonly does: 'move-goal' | 'move-piece'; readonly from: number; readonly cell: number }
  | ({ readonly does: 'add-piece' } & Piece)
  | { readonly does: 'terrain'; readonly cell: number; readonly cost: number }
  | { readonly does: 'rules'; readonly rules: RulesChoice }
  | { readonly does: 'blank' | 'connect' };

/**
 * The maze after some edits, without a recipe, or the very same maze where they change nothing.
 * An edit that would make it invalid does nothing: the border stays shut, the start, goals and
 * pieces stay on cells of their own, a goal or a key remains to be reached, and rules and terrain
 * never meet.
 */
export function applyEdits(maze: Maze, edits: readonly Edit[]): Maze {
  const draft = new Draft(maze);
  for (const edit of edits) apply(draft, edit);
  return draft.finish();
}

function apply(draft: Draft, edit: Edit): void {
  switch (edit.does) {
    case 'open':
    case 'close':
      return draft.setWall(edit.cell, edit.slot, edit.does === 'open');
    case 'include':
      return draft.include(edit.cell);
    case 'exclude':
      return draft.exclude(edit.cell);
    case 'move-start':
      if (draft.isFree(edit.cell)) draft.start = edit.cell;
      return;
    case 'add-goal':
      if (draft.isFree(edit.cell)) draft.goals = [...draft.goals, edit.cell];
      return;
    case 'remove-goal':
      return keepIfAimed(
        draft,
        draft.goals.filter((goal) => goal !== edit.cell),
        draft.pieces,
      );
    case 'move-goal':
      if (!draft.isFree(edit.cell)) return;
      draft.goals = draft.goals.map((goal) => (goal === edit.from ? edit.cell : goal));
      return;
    case 'add-piece': {
      const { kind, cell, pair } = edit;
      const belongs = draft.rules === 'keys' && kind !== 'minotaur' && LETTERS[pair] !== undefined;
      if (belongs && draft.isFree(cell)) draft.pieces = [...draft.pieces, { kind, cell, pair }];
      return;
    }
    case 'move-piece':
      if (!draft.isFree(edit.cell)) return;
      draft.pieces = draft.pieces.map((piece) =>
        piece.cell === edit.from ? { ...piece, cell: edit.cell } : piece,
      );
      return;
    case 'remove-piece':
      if (draft.rules !== 'keys') return;
      return keepIfAimed(
        draft,
        draft.goals,
        draft.pieces.filter(({ cell }) => cell !== edit.cell),
      );
    case 'terrain':
      return draft.setCost(edit.cell, edit.cost);
    case 'rules':
      return setRules(draft, edit.rules);
    case 'blank':
      return draft.blank();
    case 'connect':
      return connect(draft);
  }
}

function keepIfAimed(draft: Draft, goals: readonly number[], pieces: readonly Piece[]): void {
  if (!hasAim({ goals, puzzle: draft.rules && { rules: draft.rules, pieces } })) return;
  draft.goals = goals;
  draft.pieces = pieces;
}

export interface Survey {
  readonly solvable: boolean;
  /** A shortest path from the start to a goal, on terrain a cheapest, and its moves, or null for both. */
  readonly path: number[] | null;
  readonly moves: number | null;
  /** The cells that cannot be reached from the start. */
  readonly unreachable: Int32Array;
}

/** What the walls of a maze allow, whatever its rules. */
export function survey(maze: Maze): Survey {
  const { grid } = maze;
  const { distances, order } = flood(maze, [maze.start]);
  const [goal] = maze.goals
    .filter((cell) => distances[cell] !== UNREACHED)
    .sort((one, other) => distances[one] - distances[other]);
  const direct = goal === undefined ? null : descend(maze, distances, goal)!.reverse();
  const path = direct && maze.costs ? shortestPath(maze) : direct;
  const unreachable = new Int32Array(grid.cellCount - order.length);
  for (let cell = 0, found = 0; found < unreachable.length; cell++) {
    if (distances[cell] === UNREACHED && grid.has(cell)) unreachable[found++] = cell;
  }
  return { solvable: path !== null, path, moves: path && path.length - 1, unreachable };
}

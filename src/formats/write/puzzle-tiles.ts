import type { Maze } from '../../core/maze.ts';
import { cellsAlong } from '../../core/rules/lines.ts';
import type { Piece } from '../../core/rules/rules.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import {
  KEYLESS_GOALS,
  KEYS_GOAL,
  KEYS_START,
  MINOTAUR_ON_GOAL,
  signOfPiece,
} from '../puzzle-signs.ts';

/** A moment of a puzzle. Without one, text shows its start. */
export interface PuzzleView {
  /** The player's cell after each move. */
  readonly path?: readonly number[] | null;
  readonly player?: number;
  readonly pieces?: readonly Piece[];
}

/** Why the text of a puzzle would be read back as another one, if it would. */
export function piecesRefusal({ goals, puzzle }: Maze): Phrase | undefined {
  if (puzzle?.rules !== 'keys') return undefined;
  const ends = new Set(goals);
  if (puzzle.pieces.some(({ cell }) => ends.has(cell))) return say.puzzleFiles.pieceOnGoal();
  const signs = new Set(puzzle.pieces.map(signOfPiece));
  const door = KEYLESS_GOALS.find((sign) => signs.has(sign) && !signs.has(sign.toLowerCase()));
  return door && goals.length === 0 ? say.puzzleFiles.doorLikeGoal(door) : undefined;
}

/** What a puzzle adds to text: signs of its own, and a thread that may pass a cell many times. */
export class PuzzleTiles {
  readonly player: number;
  /** By cell. */
  readonly signs = new Map<number, string>();
  private readonly size: number;
  private readonly cells: ReadonlySet<number>;
  private readonly steps: ReadonlySet<number>;

  constructor({ grid, start, goals, puzzle }: Maze, view: PuzzleView) {
    const { player = start, pieces = puzzle!.pieces } = view;
    const thread = cellsAlong(grid, view.path ?? []);
    this.player = player;
    this.size = grid.size;
    this.cells = new Set(thread);
    this.steps = new Set(thread.slice(1).map((cell, at) => this.stepOf(thread[at], cell)));
    if (puzzle!.rules === 'keys') {
      for (const goal of goals) this.signs.set(goal, KEYS_GOAL);
      this.signs.set(player, KEYS_START);
    }
    for (const piece of pieces) {
      const onGoal = piece.kind === 'minotaur' && goals.includes(piece.cell);
      this.signs.set(piece.cell, onGoal ? MINOTAUR_ON_GOAL : signOfPiece(piece));
    }
  }

  passes(cell: number): boolean {
    return this.cells.has(cell);
  }

  joins(cell: number, other: number): boolean {
    return this.steps.has(this.stepOf(cell, other));
  }

  private stepOf(cell: number, other: number): number {
    return Math.min(cell, other) * this.size + Math.max(cell, other);
  }
}

import { hasSlot, NO_SLOT, nthSlot, slotCount, withoutSlot } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { Board, Mark } from '../core/trace/board.ts';

/** A move: the slot by which the player left a cell, and when, in milliseconds into the run. */
export interface Move {
  readonly slot: number;
  readonly time: number;
  /** True where it takes back an earlier move. It counts like any other step back. */
  readonly undo?: boolean;
}

/** One player's way through one maze. Its moves are all that it takes to rebuild it. */
export class Run {
  readonly maze: Maze;
  readonly board: Board;
  readonly moves: Move[] = [];
  /** For each move that is not taken back yet, the slot that leads back. */
  private readonly waysBack: number[] = [];

  /** Replays `moves`, up to the first that cannot be made. */
  constructor(maze: Maze, moves: readonly Move[] = []) {
    this.maze = maze;
    this.board = new Board(maze.grid, maze.passages);
    this.board.setMark(maze.start, Mark.Thread, NO_SLOT);
    this.board.head = maze.start;
    for (const { slot, time, undo } of moves) {
      if (!(undo ? this.undo(time) : this.move(slot, time))) break;
    }
  }

  /** Where the player stands. */
  get cell(): number {
    return this.board.head;
  }

  get won(): boolean {
    return this.maze.goals.includes(this.cell);
  }

  get canUndo(): boolean {
    return !this.won && this.waysBack.length > 0;
  }

  /** Steps through a slot. False where a wall is in the way or the run is over. */
  move(slot: number, time: number): boolean {
    const { board, cell } = this;
    if (this.won || !hasSlot(board.passages[cell], slot)) return false;
    this.waysBack.push(board.grid.back(cell, slot));
    this.step({ slot, time });
    return true;
  }

  /** Moves, then follows the corridor to the next junction, dead end or goal. */
  dash(slot: number, time: number): boolean {
    const { grid, passages } = this.maze;
    const origin = this.cell;
    for (let from = origin, exit = slot; this.move(exit, time); from = this.cell) {
      const onward = withoutSlot(passages[this.cell], grid.back(from, exit));
      if (this.won || slotCount(onward) !== 1 || this.cell === origin) return true;
      exit = nthSlot(onward, 0);
    }
    return false;
  }

  /** Walks the last move back. False where there is none, or the run is over. */
  undo(time: number): boolean {
    if (!this.canUndo) return false;
    this.step({ slot: this.waysBack.pop()!, time, undo: true });
    return true;
  }

  private step(move: Move): void {
    const { board, cell } = this;
    const next = board.grid.neighbour(cell, move.slot);
    if (board.mark(next) === Mark.Thread) {
      // Stepping onto the thread reels it in, even all the way round a loop.
      for (let loose = cell; loose !== next; loose = board.parent(loose)) {
        board.setMark(loose, Mark.Abandoned);
      }
    } else {
      board.setMark(next, Mark.Thread, board.grid.back(cell, move.slot));
    }
    board.head = next;
    this.moves.push(move);
  }
}

import { hasSlot, NO_SLOT, nthSlot, slotCount, withoutSlot } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { Board, Mark } from '../core/trace/board.ts';

/** A move: the slot by which the player left a cell, and when, in milliseconds into the run. */
export interface Move {
  readonly slot: number;
  readonly time: number;
}

/** One player's way through one maze. Its moves are all that it takes to rebuild it. */
export class Run {
  readonly maze: Maze;
  readonly board: Board;
  readonly moves: Move[] = [];
  /** By move: where it began, then each cell it changed with that cell's earlier state. */
  private readonly undos: number[][] = [];

  /** Replays `moves`, up to the first that cannot be made. */
  constructor(maze: Maze, moves: readonly Move[] = []) {
    this.maze = maze;
    this.board = new Board(maze.grid, maze.passages);
    this.board.setMark(maze.start, Mark.Thread, NO_SLOT);
    this.board.head = maze.start;
    for (const { slot, time } of moves) if (!this.move(slot, time)) break;
  }

  /** Where the player stands. */
  get cell(): number {
    return this.board.head;
  }

  get won(): boolean {
    return this.maze.goals.includes(this.cell);
  }

  /** Steps through a slot. False where a wall is in the way or the run is over. */
  move(slot: number, time: number): boolean {
    const { board, cell } = this;
    if (this.won || !hasSlot(board.passages[cell], slot)) return false;
    const next = board.grid.neighbour(cell, slot);
    const undo = [cell];
    if (board.mark(next) === Mark.Thread) {
      // Stepping onto the thread reels it in, even all the way round a loop.
      for (let loose = cell; loose !== next; loose = board.parent(loose)) {
        undo.push(loose, board.cells[loose]);
        board.setMark(loose, Mark.Abandoned);
      }
    } else {
      undo.push(next, board.cells[next]);
      board.setMark(next, Mark.Thread, board.grid.back(cell, slot));
    }
    board.head = next;
    this.moves.push({ slot, time });
    this.undos.push(undo);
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

  /** Takes back the last move. False where there is none, or the run is over. */
  undo(): boolean {
    if (this.won || !this.moves.pop()) return false;
    const undo = this.undos.pop()!;
    this.board.head = undo[0];
    for (let at = 1; at < undo.length; at += 2) this.board.setState(undo[at], undo[at + 1]);
    return true;
  }
}

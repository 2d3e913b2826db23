import { hasSlot, nthSlot, slotCount, withoutSlot } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { pathOf } from '../core/rules/lines.ts';
import type { Rules } from '../core/rules/rules.ts';
import { isOnBoard, rulesOf } from '../core/rules/table.ts';
import { Board, Mark } from '../core/trace/board.ts';

/** A move: the slot by which the player left a cell, or `WAIT`, and its milliseconds into the run. */
export interface Move {
  readonly slot: number;
  readonly time: number;
  /** True where it takes back an earlier move. It counts like any other step back. */
  readonly undo?: boolean;
}

/** One player's way through one maze. Its moves are all that it takes to rebuild it. */
export class Run {
  readonly maze: Maze;
  readonly rules: Rules;
  /** Holds the thread. That of a puzzle can pass a cell twice, so it is drawn from `line` instead. */
  readonly board: Board;
  readonly moves: Move[] = [];
  /** The state at the start, then after each move. */
  readonly line: number[];
  /** What the moves have cost on terrain, those back too. Without terrain it stays 0. */
  cost = 0;
  /** For each move that is not taken back yet, the slot that leads back. */
  private readonly waysBack: number[] = [];
  private readonly visits = new Map<number, number>();

  /** Replays `moves`, up to the first that cannot be made. */
  constructor(maze: Maze, moves: readonly Move[] = []) {
    this.maze = maze;
    this.rules = rulesOf(maze);
    this.line = [this.rules.start];
    this.board = new Board(maze.grid, maze.passages);
    this.board.head = maze.start;
    this.countVisit(1);
    if (!maze.puzzle) this.board.setMark(maze.start, Mark.Thread);
    for (const { slot, time, undo } of moves) {
      if (!(undo ? this.undo(time) : this.move(slot, time))) break;
    }
  }

  get state(): number {
    return this.line.at(-1)!;
  }

  /** Where the player stands. */
  get cell(): number {
    return this.board.head;
  }

  /** The start, then the cell after each move. */
  get route(): readonly number[] {
    return this.maze.puzzle ? pathOf(this.rules, this.line) : this.line;
  }

  get won(): boolean {
    return this.rules.isWon(this.state);
  }

  /** True where the player is caught, and can only undo. */
  get lost(): boolean {
    return this.rules.isLost(this.state);
  }

  get canUndo(): boolean {
    return !this.won && this.waysBack.length > 0;
  }

  /** How often a cell stands in the route. */
  visitsTo(cell: number): number {
    return this.visits.get(cell) ?? 0;
  }

  canMove(slot: number): boolean {
    return !this.won && !this.lost && hasSlot(this.rules.moves(this.state), slot);
  }

  /** Makes a move. False where something is in the way or the run is over. */
  move(slot: number, time: number): boolean {
    if (!this.canMove(slot)) return false;
    this.waysBack.push(this.maze.grid.back(this.cell, slot));
    this.step({ slot, time });
    return true;
  }

  /** Moves, then follows the corridor to the next junction, dead end, key, door or goal. */
  dash(slot: number, time: number): boolean {
    const { maze, rules, cell: origin } = this;
    if (isOnBoard(maze) || !this.canMove(slot)) return this.move(slot, time);
    const pieces = rules.pieces(this.state).length;
    for (let from = origin, exit = slot; this.move(exit, time); from = this.cell) {
      const onward = withoutSlot(maze.passages[this.cell], maze.grid.back(from, exit));
      const picked = rules.pieces(this.state).length < pieces;
      if (slotCount(onward) !== 1 || picked || this.cell === origin) break;
      exit = nthSlot(onward, 0);
    }
    return true;
  }

  /** Walks the last move back or, in a puzzle, strikes it out. False where there is none to undo. */
  undo(time: number): boolean {
    if (!this.canUndo) return false;
    const slot = this.waysBack.pop()!;
    if (this.maze.puzzle) {
      this.countVisit(-1);
      this.moves.pop();
      this.line.pop();
      this.board.head = this.rules.cellOf(this.state);
    } else this.step({ slot, time, undo: true });
    return true;
  }

  private step(move: Move): void {
    const state = this.rules.after(this.state, move.slot);
    if (!this.maze.puzzle) this.layThread(move.slot, state);
    this.board.head = this.rules.cellOf(state);
    this.cost += this.maze.costs?.[state] ?? 0;
    this.line.push(state);
    this.moves.push(move);
    this.countVisit(1);
  }

  private countVisit(change: number): void {
    this.visits.set(this.cell, this.visitsTo(this.cell) + change);
  }

  private layThread(slot: number, next: number): void {
    const { board, cell } = this;
    if (board.mark(next) !== Mark.Thread) {
      return board.setMark(next, Mark.Thread, board.grid.back(cell, slot));
    }
    // Stepping onto the thread reels it in, even all the way round a loop.
    for (let loose = cell; loose !== next; loose = board.parent(loose)) {
      board.setMark(loose, Mark.Abandoned);
    }
  }
}

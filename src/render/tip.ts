import { linkTo } from '../core/grid/diagonals.ts';
import { between, type Point } from '../core/grid/geometry.ts';
import { hasSlot, NO_SLOT } from '../core/grid/slots.ts';
import type { Board } from '../core/trace/board.ts';
import { bendThrough, type Bend } from '../draw/thread.ts';

/** The furthest that the marker trails the head. Beyond it, the marker jumps. */
const LONGEST_LAG = 96;
const SLOWEST_CELL_MS = 110;
const CATCH_UP_MS = 90;

/**
 * The moving end of the thread. The board's head jumps from cell to cell; the tip runs after it,
 * reeling back to where the two threads part and then running out along the new one.
 */
export class Tip {
  /** The cells of the board's thread that the tip draws, so that the tiles must not. */
  loose: readonly number[] = [];
  private board?: Board;
  /** The end of the thread as it is shown. */
  private route: number[] = [];
  /** How far along the route the marker is, in cells. */
  private at = 0;
  /** The index in the route from which the tip draws the thread. */
  private anchor = 0;

  /** Moves on by `elapsed` milliseconds. True while it has not caught up. */
  advance(board: Board, elapsed: number): boolean {
    const thread = board.thread(LONGEST_LAG);
    const last = thread.length - 1;
    const shown = board === this.board ? this.route.slice(0, Math.ceil(this.at) + 1) : [];
    const fork = shown.findLastIndex((cell) => thread.includes(cell));
    const join = thread.indexOf(shown[fork]);
    const behind = this.at - fork;
    this.board = board;

    if (fork < 0 || this.closedLoop(shown, fork, board.head)) {
      this.route = thread;
      this.at = last;
    } else {
      const remaining = Math.abs(behind) + last - join;
      const travel = elapsed * Math.max(1 / SLOWEST_CELL_MS, remaining / CATCH_UP_MS);
      if (behind > travel) {
        this.at -= travel;
        this.anchor = fork;
        this.loose = thread.slice(join);
        return true;
      }
      this.route = thread;
      this.at = Math.max(0, Math.min(last, join - Math.abs(behind) + travel));
    }
    this.anchor = Math.floor(this.at);
    this.loose = thread.slice(Math.max(0, this.anchor));
    return this.at < last;
  }

  /** The thread from its anchor to the marker, which stands at the end of the last bend. */
  bends(): Bend[] {
    const { board, route, at } = this;
    if (!board || route.length === 0) return [];
    const { grid } = board;
    const bends: Bend[] = [];
    for (let index = this.anchor; index <= Math.round(at); index++) {
      const cell = route[index];
      const entry = index > 0 ? linkTo(grid, cell, route[index - 1]) : board.link(cell);
      const exit = index < at ? linkTo(grid, cell, route[index + 1]) : NO_SLOT;
      const [from, control, to] = bendThrough(grid, cell, entry, exit);
      const centre = grid.layout.centre(cell);
      const past = 2 * (at - index);
      // The marker goes straight from centre to centre, and the thread rounds off behind it.
      if (past >= 1) bends.push([from, control, to]);
      else if (past > 0) bends.push([from, centre, between(centre, to, past)]);
      else bends.push(straight(from, between(from, centre, 1 + past)));
    }
    return bends;
  }

  /** A step onto the thread's own middle is one step, not a walk back round the loop. */
  private closedLoop(shown: readonly number[], fork: number, head: number): boolean {
    const { grid, passages } = this.board!;
    const end = this.route.at(-1)!;
    const reeled = shown[fork] === head && this.route.length - fork > 2;
    return reeled && hasSlot(passages[end], grid.slotTo(end, head));
  }
}

function straight(from: Point, to: Point): Bend {
  return [from, between(from, to, 0.5), to];
}

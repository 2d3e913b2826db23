import { Mark, MARK_BITS, type Board } from './board.ts';

/** The marks that a cell takes from its states, most telling first. A thread is drawn apart. */
const SHOWN = [Mark.Frontier, Mark.Visited, Mark.Abandoned];

/** Marks on the states of a puzzle, shown on the cells that they share. */
export class Crowd {
  /** By node: its state byte, as a board has for a cell. */
  readonly nodes: Uint8Array;
  private readonly board: Board;
  private readonly cells: Int32Array;
  /** By cell and mark: how many nodes bear it. */
  private readonly counts: Int32Array;

  /** `cells` holds the cell of each node. */
  constructor(board: Board, cells: Int32Array) {
    this.nodes = new Uint8Array(cells.length);
    this.board = board;
    this.cells = cells;
    this.counts = new Int32Array(board.grid.size << 3);
  }

  setState(node: number, state: number): void {
    const { counts, nodes } = this;
    const cell = this.cells[node];
    counts[(cell << 3) | (nodes[node] & MARK_BITS)]--;
    counts[(cell << 3) | (state & MARK_BITS)]++;
    nodes[node] = state;
    this.board.setState(cell, SHOWN.find((mark) => counts[(cell << 3) | mark] > 0) ?? Mark.None);
  }
}

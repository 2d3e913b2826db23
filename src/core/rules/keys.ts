import { slotsOf, withoutSlot, type SlotSet } from '../grid/slots.ts';
import type { Maze } from '../maze.ts';
import { Plain } from './plain.ts';
import type { Piece, RuleSet } from './rules.ts';

export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const MOST_CELLS = 1 << 16;

/** The keys that are held in a state, a bit for each pair. */
export function heldIn(state: number): number {
  return (state / MOST_CELLS) | 0;
}

/** A door opens to whoever has picked up its key. Without a goal, the last key wins. */
class Keys extends Plain {
  /** By cell: the bit of the key that lies there, and of the key that its door needs. */
  private readonly gives: Int32Array;
  private readonly needs: Int32Array;
  private all = 0;

  constructor(maze: Maze) {
    super(maze);
    this.gives = new Int32Array(maze.grid.size);
    this.needs = new Int32Array(maze.grid.size);
    for (const { kind, cell, pair } of maze.puzzle!.pieces) {
      (kind === 'key' ? this.gives : this.needs)[cell] = 1 << pair;
      this.all |= this.gives[cell];
    }
  }

  override moves(state: number): SlotSet {
    const [cell, held] = [this.cellOf(state), heldIn(state)];
    let moves = this.maze.passages[cell];
    for (const slot of slotsOf(moves)) {
      if (this.needs[this.maze.grid.neighbour(cell, slot)] & ~held)
        moves = withoutSlot(moves, slot);
    }
    return moves;
  }

  override after(state: number, move: number): number {
    const cell = this.maze.grid.neighbour(this.cellOf(state), move);
    return (heldIn(state) | this.gives[cell]) * MOST_CELLS + cell;
  }

  override cellOf(state: number): number {
    return state & (MOST_CELLS - 1);
  }

  override isWon(state: number): boolean {
    return this.maze.goals.length > 0 ? super.isWon(state) : heldIn(state) === this.all;
  }

  override estimate(state: number): number {
    if (this.maze.goals.length > 0) return super.estimate(state);
    let missing = 0;
    for (let keys = this.all & ~heldIn(state); keys; keys &= keys - 1) missing++;
    return missing;
  }

  override pieces(state: number): readonly Piece[] {
    return this.maze.puzzle!.pieces.filter(({ pair }) => (heldIn(state) & (1 << pair)) === 0);
  }
}

export const keys: RuleSet = {
  pieces: ['key', 'door'],
  mostCells: MOST_CELLS,
  generated: { least: 6, most: MOST_CELLS },
  levels: { easy: [42, 40], medium: [80, 60], hard: [150, 80], expert: [250, 100] },
  on: (maze) => new Keys(maze),
};

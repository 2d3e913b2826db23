import { hasSlot, withSlot, type SlotSet } from '../grid/slots.ts';
import { EAST, NORTH, SOUTH, WEST } from '../grid/square.ts';
import type { Maze } from '../maze.ts';
import { Plain } from './plain.ts';
import { WAIT, type Piece, type RuleSet } from './rules.ts';

/** A state is the Minotaur's cell, above this many bits of the player's. */
const CELL_BITS = 12;

/** One step of the Minotaur: sideways if that is open and brings him nearer, else up or down. */
export function chase({ grid, passages }: Maze, beast: number, prey: number): number {
  const { columns } = grid.plan;
  const open = passages[beast];
  const across = (prey % columns) - (beast % columns);
  if (across > 0 && hasSlot(open, EAST)) return beast + 1;
  if (across < 0 && hasSlot(open, WEST)) return beast - 1;
  const down = prey - beast - across;
  if (down > 0 && hasSlot(open, SOUTH)) return beast + columns;
  if (down < 0 && hasSlot(open, NORTH)) return beast - columns;
  return beast;
}

/** Robert Abbott's "Theseus and the Minotaur": after each move or wait, he takes two steps. */
class Minotaur extends Plain {
  constructor(maze: Maze) {
    super(maze);
    this.start |= maze.puzzle!.pieces[0].cell << CELL_BITS;
  }

  override moves(state: number): SlotSet {
    return withSlot(super.moves(state), WAIT);
  }

  override after(state: number, move: number): number {
    const { maze } = this;
    // The slot of a wait is empty, so its neighbour is the cell itself.
    const cell = maze.grid.neighbour(this.cellOf(state), move);
    const beast = state >> CELL_BITS;
    const first = chase(maze, beast, cell);
    return ((first === beast ? beast : chase(maze, first, cell)) << CELL_BITS) | cell;
  }

  override cellOf(state: number): number {
    return state & ((1 << CELL_BITS) - 1);
  }

  override isWon(state: number): boolean {
    return super.isWon(state) && !this.isLost(state);
  }

  override isLost(state: number): boolean {
    return state >> CELL_BITS === this.cellOf(state);
  }

  override pieces(state: number): readonly Piece[] {
    return [{ kind: 'minotaur', cell: state >> CELL_BITS, pair: 0 }];
  }
}

export const minotaur: RuleSet = {
  pieces: ['minotaur'],
  mostCells: 60 * 60,
  generated: { least: 16, most: 20 * 20 },
  onBoard: true,
  aim: { fewest: 7, most: (cells) => Math.min(4 * cells, 34 * Math.sqrt(cells)) },
  levels: { easy: [30, 15], medium: [42, 35], hard: [63, 55], expert: [80, 75] },
  on: (maze) => new Minotaur(maze),
};

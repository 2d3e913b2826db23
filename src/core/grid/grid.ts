import { say } from '../../messages/phrase.ts';
import { InputError } from '../errors.ts';
import type { Box } from './geometry.ts';
import { Kinds, OUTSIDE, type KindTable } from './kinds.ts';
import { LONGEST_SIDE, NO_CELL, type Layout } from './layout.ts';
import { shapes, type ShapeId } from './shapes.ts';
import { NO_SLOT, slotsOf, type SlotSet } from './slots.ts';

/** Plain data that decides a grid. It is what files hold and what crosses to a worker. */
export interface GridPlan {
  readonly shape: ShapeId;
  /** On a circle, `columns` and `rows` are both the number of rings. */
  readonly columns: number;
  readonly rows: number;
  /** By cell: 1 where it exists, 0 where the mask leaves it out. */
  readonly mask?: Uint8Array;
  /** By cell: 0, or 1 + the lower of the two slots by which a tunnel runs under it. */
  readonly crossings?: Uint8Array;
  /** True for a maze of tiles, whose left-out cells are solid walls. */
  readonly solid?: boolean;
}

/** Checks a shape and size and gives their geometry, allocating nothing per cell. */
export function layOut({ shape, columns, rows }: GridPlan): Layout {
  if (![columns, rows].every((n) => Number.isInteger(n) && n >= 1 && n <= LONGEST_SIDE)) {
    throw new InputError(say.recipe.sizeRange(LONGEST_SIDE, columns, rows));
  }
  const layout = shapes[shape].layOut(columns, rows);
  if (layout.size < 2) throw new InputError(say.recipe.tooSmall());
  return layout;
}

/**
 * Which cells exist and which are neighbours, on any shape. A grid has no walls of its own: those
 * are `passages`, an array by cell of the slots that are open.
 */
export class Grid {
  readonly plan: GridPlan;
  readonly layout: Layout;
  /** Cell ids run from 0 to `size - 1`; a mask leaves some of them out. */
  readonly size: number;
  /** How many cells exist. */
  readonly cellCount: number;
  /** What the lookups below are made of, and `remask` starts from. */
  readonly table: KindTable;
  private readonly kinds: Uint16Array;
  private readonly offsets: Int32Array;
  private readonly backs: Uint8Array;
  /** Both of those in one read: the offset, and below it a byte with the bit of the way back. */
  private readonly steps: Int32Array;
  private readonly slots: Uint8Array;
  private readonly manySided: boolean;
  /** By slot, on squares without tunnels: the one offset that it can have. Kinds are slower to read. */
  private readonly strides?: Int32Array;

  constructor(plan: GridPlan, table?: KindTable) {
    const { shape, columns, mask, crossings } = plan;
    this.plan = plan;
    this.layout = layOut(plan);
    this.size = this.layout.size;
    const kinds = (this.table = table ?? new Kinds(this.layout, mask, crossings));
    this.cellCount = kinds.count;
    this.kinds = kinds.ofCell;
    this.offsets = new Int32Array(kinds.offsets);
    this.backs = new Uint8Array(kinds.backs);
    this.steps = this.offsets.map((offset, at) => offset && (offset << 8) | (1 << this.backs[at]));
    this.slots = new Uint8Array(kinds.slots);
    this.manySided = kinds.manySided;
    if (shape === 'square' && !crossings) this.strides = Int32Array.of(-columns, 1, columns, -1);
  }

  get bounds(): Box {
    return { left: 0, top: 0, right: this.layout.width, bottom: this.layout.height };
  }

  has(cell: number): boolean {
    return cell >= 0 && cell < this.size && this.kinds[cell] !== OUTSIDE;
  }

  /** The slots that hold a neighbour. */
  around(cell: number): SlotSet {
    return this.slots[this.kinds[cell]];
  }

  /** The neighbour in a slot, or the cell itself where the slot is empty. */
  neighbour(cell: number, slot: number): number {
    return cell + this.offsets[(this.kinds[cell] << 3) + slot];
  }

  /** The same, and quicker, for a slot that is not empty. */
  behind(cell: number, slot: number): number {
    return this.strides ? cell + this.strides[slot] : this.neighbour(cell, slot);
  }

  /** The slot by which that neighbour leads back to the cell. */
  back(cell: number, slot: number): number {
    return this.strides ? slot ^ 2 : this.backs[(this.kinds[cell] << 3) + slot];
  }

  /** The slot that leads from a cell to another, or `NO_SLOT` where they are not neighbours. */
  slotTo(cell: number, other: number): number {
    for (const slot of slotsOf(this.around(cell))) {
      if (this.neighbour(cell, slot) === other) return slot;
    }
    return NO_SLOT;
  }

  /** Of slots that are not empty, those whose neighbour is 0 in `flags`. Unrolled: this is the hottest code. */
  unflagged(cell: number, flags: Uint8Array, among = this.around(cell)): SlotSet {
    const { columns } = this.plan;
    if (!this.strides || cell < columns || cell + columns >= flags.length) {
      return among & this.unflaggedByKind(cell, flags);
    }
    const upright = ifZero(flags[cell - columns], 1) | ifZero(flags[cell + columns], 4);
    return among & (upright | ifZero(flags[cell + 1], 2) | ifZero(flags[cell - 1], 8));
  }

  private unflaggedByKind(cell: number, flags: Uint8Array): SlotSet {
    const { offsets } = this;
    const first = this.kinds[cell] << 3;
    const set =
      ifZero(flags[cell + offsets[first]], 1) |
      ifZero(flags[cell + offsets[first + 1]], 2) |
      ifZero(flags[cell + offsets[first + 2]], 4) |
      ifZero(flags[cell + offsets[first + 3]], 8);
    if (!this.manySided) return set;
    return (
      set |
      ifZero(flags[cell + offsets[first + 4]], 16) |
      ifZero(flags[cell + offsets[first + 5]], 32)
    );
  }

  /** Takes the way to a cell out of the set that each of its neighbours has in `ways`. Unrolled too. */
  withdraw(ways: Uint8Array, cell: number): void {
    const { steps } = this;
    const first = this.kinds[cell] << 3;
    forgetWayBack(ways, cell, steps[first]);
    forgetWayBack(ways, cell, steps[first + 1]);
    forgetWayBack(ways, cell, steps[first + 2]);
    forgetWayBack(ways, cell, steps[first + 3]);
    if (!this.manySided) return;
    forgetWayBack(ways, cell, steps[first + 4]);
    forgetWayBack(ways, cell, steps[first + 5]);
  }

  /** Opens the wall in a slot from both sides, and returns the neighbour behind it. */
  open(passages: Uint8Array, cell: number, slot: number): number {
    const step = this.steps[(this.kinds[cell] << 3) + slot];
    const other = cell + (step >> 8);
    passages[cell] |= 1 << slot;
    passages[other] |= step;
    return other;
  }

  /** Closes the passage in a slot from both sides. */
  close(passages: Uint8Array, cell: number, slot: number): void {
    passages[cell] &= ~(1 << slot);
    passages[this.behind(cell, slot)] &= ~(1 << this.back(cell, slot));
  }

  /** Passages with every inner wall open. */
  openField(): Uint8Array {
    const { kinds, slots, plan, layout } = this;
    const passages = new Uint8Array(this.size);
    // Where no mask or crossing breaks the pattern, the layout copies whole rows.
    if (!plan.mask && !plan.crossings) layout.fillKinds(passages, (cell) => this.around(cell));
    else for (let cell = 0; cell < kinds.length; cell++) passages[cell] = slots[kinds[cell]];
    return passages;
  }

  /** A lower bound on the moves between two cells. A tunnel covers two cells in one move. */
  distance(from: number, to: number): number {
    const moves = this.layout.distance(from, to);
    return this.plan.crossings ? (moves + 1) >> 1 : moves;
  }

  /** The cell that holds a point, or `NO_CELL`. */
  cellAt(x: number, y: number): number {
    const cell = this.layout.cellAt(x, y);
    return this.has(cell) ? cell : NO_CELL;
  }

  /** The cells that touch a box. */
  cellsIn(box: Box): number[] {
    const cells: number[] = [];
    this.layout.spans(box, (first, end) => {
      for (let cell = first; cell < end; cell++) if (this.kinds[cell] !== OUTSIDE) cells.push(cell);
    });
    return cells;
  }
}

/** `byte - 1` has its high bits set only where the byte is 0, which spares a branch. */
function ifZero(byte: number, bit: number): number {
  return ((byte - 1) >> 8) & bit;
}

function forgetWayBack(ways: Uint8Array, cell: number, step: number): void {
  ways[cell + (step >> 8)] &= ~step;
}

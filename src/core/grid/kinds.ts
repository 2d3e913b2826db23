import { NO_CELL, type Layout } from './layout.ts';
import { MOST_SLOTS, slotsOf, withSlot, type SlotSet } from './slots.ts';

/** The kind of a cell that a mask leaves out. */
export const OUTSIDE = 0;

export type KindTable = Pick<Kinds, keyof Kinds>;

/**
 * The cells of one *kind* have their neighbours at the same offsets. Borders, row parity, masks and
 * crossings are all just more kinds, so that one lookup finds a neighbour on any shape.
 */
export class Kinds {
  /** By cell. Two bytes hold a 512-ring circle's kinds, so all shapes share one array type. */
  readonly ofCell: Uint16Array;
  /** By `kind * 8 + slot`: what to add to a cell to reach its neighbour, or 0 for none. */
  readonly offsets: number[] = [];
  /** By `kind * 8 + slot`: the neighbour's slot that leads back. */
  readonly backs: number[] = [];
  /** By kind: the slots that hold a neighbour. */
  readonly slots: number[] = [];
  /** How many cells exist. */
  readonly count: number;
  private readonly rewired = new Map<number, number>();

  constructor(layout: Layout, mask?: Uint8Array, crossings?: Uint8Array) {
    this.add();
    this.ofCell = new Uint16Array(layout.size);
    layout.fillKinds(this.ofCell, (cell) => {
      const kind = this.add();
      for (let slot = 0, sides = layout.sides(cell); slot < sides; slot++) {
        const other = layout.neighbour(cell, slot);
        if (other !== NO_CELL) this.set(kind, slot, other - cell, slotTowards(layout, other, cell));
      }
      return kind;
    });
    this.count = mask ? this.keep(mask) : layout.size;
    for (let cell = 0; crossings && cell < layout.size; cell++) {
      if (crossings[cell]) this.tunnel(cell, crossings[cell] - 1);
    }
  }

  /** True where any cell uses more than four slots. */
  get manySided(): boolean {
    return this.slots.some((set) => set >= 1 << 4);
  }

  /** Takes out the cells that a mask leaves out, and gives the number that remain. */
  private keep(mask: Uint8Array): number {
    const { ofCell, manySided } = this;
    const offsets = new Int32Array(this.offsets);
    // By a kind and the slots that it keeps: the kind that it becomes, or 0 until that is needed.
    const trimmed = new Uint16Array(this.slots.length << MOST_SLOTS);
    let count = 0;
    for (let cell = 0; cell < ofCell.length; cell++) {
      if (mask[cell] === 0) {
        ofCell[cell] = OUTSIDE;
        continue;
      }
      const kind = ofCell[cell];
      const first = kind << 3;
      let kept =
        mask[cell + offsets[first]] |
        (mask[cell + offsets[first + 1]] << 1) |
        (mask[cell + offsets[first + 2]] << 2) |
        (mask[cell + offsets[first + 3]] << 3);
      if (manySided) {
        kept |= (mask[cell + offsets[first + 4]] << 4) | (mask[cell + offsets[first + 5]] << 5);
      }
      const change = (kind << MOST_SLOTS) | kept;
      if (trimmed[change] === 0) trimmed[change] = this.trim(kind, kept & this.slots[kind]);
      ofCell[cell] = trimmed[change];
      count++;
    }
    return count;
  }

  /** Joins the cell's neighbour in `slot` to the one opposite, by a tunnel under the cell. */
  private tunnel(cell: number, slot: number): void {
    const first = this.ofCell[cell] << 3;
    for (const side of [slot, this.backs[first + slot]]) {
      this.rewire(cell + this.offsets[first + side], this.backs[first + side], 2);
      this.rewire(cell, side, 0);
    }
  }

  /** The kind that has only some of another's neighbours. */
  private trim(whole: number, kept: SlotSet): number {
    if (kept === this.slots[whole]) return whole;
    const kind = this.add();
    for (const slot of slotsOf(kept)) {
      this.set(kind, slot, this.offsets[(whole << 3) + slot], this.backs[(whole << 3) + slot]);
    }
    return kind;
  }

  /** Multiplies one of a cell's offsets: by 0 to cut it, by 2 to reach one cell further. */
  private rewire(cell: number, slot: number, factor: 0 | 2): void {
    const first = this.ofCell[cell] << 3;
    const change = (first + slot) * 3 + factor;
    let kind = this.rewired.get(change);
    if (kind === undefined) {
      kind = this.add();
      for (let each = 0; each < MOST_SLOTS; each++) {
        const offset =
          each === slot ? this.offsets[first + each] * factor : this.offsets[first + each];
        if (offset !== 0) this.set(kind, each, offset, this.backs[first + each]);
      }
      this.rewired.set(change, kind);
    }
    this.ofCell[cell] = kind;
  }

  /** Adds a kind that has no neighbours yet. */
  private add(): number {
    this.offsets.push(0, 0, 0, 0, 0, 0, 0, 0);
    this.backs.push(0, 0, 0, 0, 0, 0, 0, 0);
    return this.slots.push(0) - 1;
  }

  private set(kind: number, slot: number, offset: number, back: number): void {
    this.offsets[(kind << 3) + slot] = offset;
    this.backs[(kind << 3) + slot] = back;
    this.slots[kind] = withSlot(this.slots[kind], slot);
  }
}

function slotTowards(layout: Layout, cell: number, neighbour: number): number {
  let slot = 0;
  while (layout.neighbour(cell, slot) !== neighbour) slot++;
  return slot;
}

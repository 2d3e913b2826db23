/**
 * A cell's sides are numbered clockwise, and each number is a *slot* that may hold a neighbour.
 * A set of slots is a byte, one bit a slot.
 */
export type SlotSet = number;

export const MOST_SLOTS = 6;
export const NO_SLOT = -1;

const SLOTS: readonly (readonly number[])[] = Array.from({ length: 1 << MOST_SLOTS }, (_, set) =>
  Array.from({ length: MOST_SLOTS }, (_, slot) => slot).filter((slot) => hasSlot(set, slot)),
);
const COUNTS = Uint8Array.from(SLOTS, (slots) => slots.length);
const NTH = Uint8Array.from({ length: SLOTS.length << 3 }, (_, at) => SLOTS[at >> 3][at & 7] ?? 0);

export function hasAny(set: SlotSet): boolean {
  return set !== 0;
}

export function hasSlot(set: SlotSet, slot: number): boolean {
  return (set & (1 << slot)) !== 0;
}

export function withSlot(set: SlotSet, slot: number): SlotSet {
  return set | (1 << slot);
}

export function withoutSlot(set: SlotSet, slot: number): SlotSet {
  return set & ~(1 << slot);
}

export function withoutSlots(set: SlotSet, others: SlotSet): SlotSet {
  return set & ~others;
}

/** The slots of a set, clockwise. */
export function slotsOf(set: SlotSet): readonly number[] {
  return SLOTS[set];
}

export function slotCount(set: SlotSet): number {
  return COUNTS[set];
}

export function nthSlot(set: SlotSet, index: number): number {
  return NTH[(set << 3) + index];
}

/** The lowest slot, or link, of a set that is not empty. With `restOf` it makes a quicker loop than `slotsOf`. */
export function firstOf(set: SlotSet): number {
  return 31 - Math.clz32(set & -set);
}

/** A set without its first. */
export function restOf(set: SlotSet): SlotSet {
  return set & (set - 1);
}

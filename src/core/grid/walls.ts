// A wall is one number, made of a cell and its slot, so that millions fit in a typed array.

export function wallAt(cell: number, slot: number): number {
  return (cell << 3) + slot;
}

export function wallCell(wall: number): number {
  return wall >> 3;
}

export function wallSlot(wall: number): number {
  return wall & 7;
}

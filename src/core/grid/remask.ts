import { Grid } from './grid.ts';
import { OUTSIDE } from './kinds.ts';
import { slotsOf, withSlot } from './slots.ts';

/** Some cells that a mask has gained or lost. */
interface Change {
  readonly mask: Uint8Array;
  readonly cells: ReadonlySet<number>;
  /** A copy of the old grid's kinds by cell, which becomes the new one's. */
  readonly ofCell: Uint16Array;
}

/** A grid without crossings after a change, at the cost of that change. `bare` is it without a mask. */
export function remask(grid: Grid, bare: Grid, { mask, cells, ofCell }: Change): Grid {
  const { table } = grid;
  const [offsets, backs, slots] = [[...table.offsets], [...table.backs], [...table.slots]];
  const rowOf = (kind: number): string =>
    [offsets, backs].map((list) => list.slice(kind << 3, (kind + 1) << 3)).join();
  // A cell without neighbours has the same row as `OUTSIDE`, but needs a kind of its own.
  const byRow = new Map(slots.map((_, kind) => [kind === OUTSIDE ? '' : rowOf(kind), kind]));

  const kindOf = (cell: number): number => {
    const [reach, back] = [Array<number>(8).fill(0), Array<number>(8).fill(0)];
    let kept = 0;
    for (const slot of slotsOf(bare.around(cell))) {
      if (!mask[bare.neighbour(cell, slot)]) continue;
      reach[slot] = bare.neighbour(cell, slot) - cell;
      back[slot] = bare.back(cell, slot);
      kept = withSlot(kept, slot);
    }
    const row = [reach, back].join();
    if (!byRow.has(row)) {
      offsets.push(...reach);
      backs.push(...back);
      byRow.set(row, slots.push(kept) - 1);
    }
    return byRow.get(row)!;
  };

  let { count } = table;
  for (const cell of cells) {
    count += mask[cell] - Number(grid.has(cell));
    const beside = slotsOf(bare.around(cell)).map((slot) => bare.neighbour(cell, slot));
    for (const each of [cell, ...beside]) ofCell[each] = mask[each] ? kindOf(each) : OUTSIDE;
  }
  const { manySided } = table;
  return new Grid({ ...grid.plan, mask }, { ofCell, offsets, backs, slots, count, manySided });
}

import type { Grid } from '../../grid/grid.ts';
import { nthSlot, slotCount, slotsOf, withSlot } from '../../grid/slots.ts';
import { Regions, type Axis, type Region } from './regions.ts';
import { DisjointSets } from '../../collections/disjoint-sets.ts';

interface Patch extends Region {
  /** Where its cells begin in the list of all. */
  readonly first: number;
  /** How many of its cells touch no earlier one. If just one, all lead to that. */
  readonly leaders: number;
}

/** Regions of any grid at all, as lists of cells. A cut may leave more than two parts. */
export class Patches extends Regions<Patch> {
  /** Every cell. Those of one region stand together, in ascending order. */
  private readonly cells = new Int32Array(this.grid.cellCount);
  private readonly spare = new Int32Array(this.grid.cellCount);
  /** By cell: the slots whose neighbour has a lower id. */
  private readonly earlier = new Uint8Array(this.grid.size);
  /** By cell: 1 where it lies before the latest cut through its region. */
  private readonly before = new Uint8Array(this.grid.size);

  constructor(grid: Grid) {
    super(grid);
    for (let cell = 0, count = 0; cell < grid.size; cell++) {
      if (grid.has(cell)) this.cells[count++] = cell;
      for (const slot of slotsOf(grid.around(cell))) {
        if (grid.neighbour(cell, slot) > cell) continue;
        this.earlier[cell] = withSlot(this.earlier[cell], slot);
      }
    }
  }

  whole(): Patch {
    return this.measure(0, this.cells.length);
  }

  cut({ first, size }: Patch, axis: Axis, at: number, walls: number[]): Patch[] {
    const { grid, cells, within, before, spare } = this;
    const places = this.chart[axis];
    let middle = first;
    let beyond = 0;
    for (let index = first; index < first + size; index++) {
      const cell = cells[index];
      const isBefore = Number(places[cell] < at);
      before[cell] = isBefore;
      // Written to both lists and kept in one, which spares a branch that is hard to predict.
      cells[middle] = spare[beyond] = cell;
      middle += isBefore;
      beyond += 1 - isBefore;
    }
    for (let index = 0; index < beyond; index++) cells[middle + index] = spare[index];
    for (let index = first; index < middle; index++) {
      const cell = cells[index];
      if (grid.unflagged(cell, before, within[cell])) this.sever(cell, places, at, walls);
    }
    return this.partsOf(first, middle).concat(this.partsOf(middle, first + size));
  }

  cellsOf({ first, size }: Patch): Int32Array {
    return this.cells.subarray(first, first + size);
  }

  /** The connected parts of a stretch of cells. */
  private partsOf(first: number, end: number): Patch[] {
    if (first === end) return [];
    const all = this.measure(first, end);
    const sets = all.leaders > 1 && this.follow(all);
    return sets ? this.gather(all, sets) : [all];
  }

  /** Brings the cells of each set together, by a counting sort, which keeps them ascending. */
  private gather({ first, size, leaders }: Patch, sets: DisjointSets): Patch[] {
    const { cells, spare, partOf } = this;
    const sizes = new Array<number>(leaders).fill(0);
    for (let index = 0; index < size; index++) {
      const cell = (spare[index] = cells[first + index]);
      partOf[cell] = sets.find(partOf[cell]);
      sizes[partOf[cell]]++;
    }
    let end = first;
    const places = sizes.map((count) => (end += count) - count);
    for (let index = 0; index < size; index++) {
      cells[places[partOf[spare[index]]]++] = spare[index];
    }
    const parts: Patch[] = [];
    sizes.forEach((count, part) => {
      if (count > 0) parts.push(this.measure(places[part] - count, places[part]));
    });
    return parts;
  }

  /** Numbers each cell by a leader that it leads to. Returns their sets, unless all are one. */
  private follow({ first, size, leaders }: Patch): DisjointSets | undefined {
    const { grid, cells, within, earlier, partOf } = this;
    const sets = new DisjointSets(new Int32Array(leaders));
    let numbered = 0;
    let apart = leaders;
    for (let index = first; index < first + size; index++) {
      const cell = cells[index];
      const waysBack = within[cell] & earlier[cell];
      const leader =
        waysBack === 0 ? numbered++ : partOf[grid.neighbour(cell, nthSlot(waysBack, 0))];
      partOf[cell] = leader;
      for (let way = 1; way < slotCount(waysBack); way++) {
        const other = partOf[grid.neighbour(cell, nthSlot(waysBack, way))];
        if (other !== leader && sets.merge(leader, other)) apart--;
      }
    }
    return apart > 1 ? sets : undefined;
  }

  private measure(first: number, end: number): Patch {
    const { cells, within, earlier } = this;
    const { columnOf, rowOf, pitches, columns } = this.chart;
    let left = columns;
    let right = 0;
    let passageCount = 0;
    let leaders = 0;
    for (let index = first; index < end; index++) {
      const cell = cells[index];
      const waysBack = slotCount(within[cell] & earlier[cell]);
      passageCount += waysBack;
      if (waysBack === 0) leaders++;
      left = Math.min(left, columnOf[cell]);
      right = Math.max(right, columnOf[cell]);
    }
    const top = rowOf[cells[first]];
    return {
      corner: cells[first],
      size: end - first,
      left,
      top,
      width: Math.floor((right - left) / pitches[top]) + 1,
      height: rowOf[cells[end - 1]] - top + 1,
      hasLoop: passageCount >= end - first,
      first,
      leaders,
    };
  }
}

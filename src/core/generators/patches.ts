import type { Grid } from '../grid/grid.ts';
import { slotCount, slotsOf, withSlot } from '../grid/slots.ts';
import { Regions, type Axis, type Region } from './regions.ts';

interface Patch extends Region {
  /** Where its cells begin in the list of all. */
  readonly first: number;
  /** How many of its cells touch no earlier one. If just one, all lead to that. */
  readonly leaders: number;
}

const UNNUMBERED = -1;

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
      if (grid.unflagged(cell, before) & within[cell]) this.sever(cell, places, at, walls);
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
    if (all.leaders === 1) return [all];
    const ends = this.sortByPart(first, end);
    if (ends.length === 1) return [all];
    return ends.map((partEnd, part) => this.measure(part === 0 ? first : ends[part - 1], partEnd));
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

  /** Floods a stretch part by part, and brings each one's cells together. Returns their ends. */
  private sortByPart(first: number, end: number): number[] {
    const { grid, cells, within, partOf, spare } = this;
    for (let index = first; index < end; index++) partOf[cells[index]] = UNNUMBERED;
    const nextPlaces: number[] = [];
    for (let index = first, head = first, tail = first; tail < end; index++) {
      if (partOf[cells[index]] !== UNNUMBERED) continue;
      const part = nextPlaces.push(tail) - 1;
      partOf[(spare[tail++] = cells[index])] = part;
      for (; head < tail; head++) {
        for (const slot of slotsOf(within[spare[head]])) {
          const next = grid.neighbour(spare[head], slot);
          if (partOf[next] === UNNUMBERED) partOf[(spare[tail++] = next)] = part;
        }
      }
    }
    for (let index = first; index < end; index++) {
      spare[nextPlaces[partOf[cells[index]]]++] = cells[index];
    }
    for (let index = first; index < end; index++) cells[index] = spare[index];
    return nextPlaces;
  }
}

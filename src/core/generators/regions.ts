import type { Grid } from '../grid/grid.ts';
import { slotCount, slotsOf, withSlot } from '../grid/slots.ts';
import type { Random } from '../random.ts';
import { chartOf, type Chart } from './chart.ts';
import { DisjointSets } from './sets.ts';
import { wallAt, wallCell, wallSlot } from './walls.ts';

/** Connected cells: a stretch of `Regions.cells`, and the box around them on the chart. */
export interface Region {
  readonly first: number;
  readonly end: number;
  readonly left: number;
  readonly top: number;
  /** In cells of its top row. */
  readonly width: number;
  readonly height: number;
  /** Whether there is more than one way between some of its cells. */
  readonly hasLoop: boolean;
}

export type Axis = 'column' | 'row';

const UNNUMBERED = -1;

/** A grid of any shape, cut into connected regions. */
export class Regions {
  readonly chart: Chart;
  /** Every cell. Those of one region stand together, in ascending order. */
  readonly cells: Int32Array;
  /** By cell: the slots whose neighbour is in the same region. */
  readonly within: Uint8Array;
  private readonly grid: Grid;
  /** By cell: the slots whose neighbour has a lower id. */
  private readonly earlier: Uint8Array;
  /** By cell: 1 where it lies before the latest cut through its region. */
  private readonly before: Uint8Array;
  /** By cell: a number that tells its piece from the others in hand. */
  private readonly pieceOf: Int32Array;
  private readonly spare: Int32Array;

  constructor(grid: Grid) {
    this.grid = grid;
    this.chart = chartOf(grid.layout);
    this.cells = new Int32Array(grid.cellCount);
    this.within = grid.openField();
    this.earlier = new Uint8Array(grid.size);
    this.before = new Uint8Array(grid.size);
    this.pieceOf = new Int32Array(grid.size);
    this.spare = new Int32Array(grid.cellCount);
    for (let cell = 0, count = 0; cell < grid.size; cell++) {
      if (grid.has(cell)) this.cells[count++] = cell;
      for (const slot of slotsOf(grid.around(cell))) {
        if (grid.neighbour(cell, slot) > cell) continue;
        this.earlier[cell] = withSlot(this.earlier[cell], slot);
      }
    }
  }

  /** The connected pieces of a stretch of cells; by default, of all. Adds them to `pieces`. */
  pieces(first = 0, end = this.cells.length, pieces: Region[] = []): Region[] {
    if (first === end) return pieces;
    const whole = this.measure(first, end);
    if (whole.surelyConnected) {
      pieces.push(whole);
      return pieces;
    }
    let start = first;
    for (const pieceEnd of this.sortByPiece(first, end)) {
      pieces.push(this.measure(start, pieceEnd));
      start = pieceEnd;
    }
    return pieces;
  }

  /** Parts a region before a column or row. Adds the pieces to `pieces`, the cut to `walls`. */
  cut({ first, end }: Region, axis: Axis, at: number, pieces: Region[], walls: number[]): void {
    const { grid, cells, within, before, spare } = this;
    const places = axis === 'row' ? this.chart.rowOf : this.chart.columnOf;
    let middle = first;
    let beyond = 0;
    for (let index = first; index < end; index++) {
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
      const across = grid.unflagged(cell, before) & within[cell];
      if (across === 0) continue;
      for (const slot of slotsOf(across)) {
        grid.close(within, cell, slot);
        walls.push(wallAt(cell, slot));
      }
    }
    this.pieces(first, middle, pieces);
    this.pieces(middle, end, pieces);
  }

  /** A random choice among the walls between some pieces, just enough to join them all. */
  doors(pieces: readonly Region[], walls: readonly number[], random: Random): number[] {
    if (pieces.length === 2) return [random.pick(walls)];
    const { grid, cells, pieceOf } = this;
    pieces.forEach(({ first, end }, piece) => {
      for (let index = first; index < end; index++) pieceOf[cells[index]] = piece;
    });
    const sets = new DisjointSets(new Int32Array(pieces.length));
    const shuffled = walls.slice();
    random.shuffle(shuffled);
    return shuffled.filter((wall) => {
      const cell = wallCell(wall);
      return sets.merge(pieceOf[cell], pieceOf[grid.neighbour(cell, wallSlot(wall))]);
    });
  }

  private measure(first: number, end: number): Region & { surelyConnected: boolean } {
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
      first,
      end,
      left,
      top,
      width: Math.floor((right - left) / pitches[top]) + 1,
      height: rowOf[cells[end - 1]] - top + 1,
      hasLoop: passageCount >= end - first,
      // Where each cell but the first touches an earlier one, all lead to it: no flood is needed.
      surelyConnected: leaders === 1,
    };
  }

  /** Floods a stretch piece by piece, and brings each one's cells together. Returns their ends. */
  private sortByPiece(first: number, end: number): number[] {
    const { grid, cells, within, pieceOf, spare } = this;
    for (let index = first; index < end; index++) pieceOf[cells[index]] = UNNUMBERED;
    const nextPlaces: number[] = [];
    for (let index = first, head = first, tail = first; tail < end; index++) {
      if (pieceOf[cells[index]] !== UNNUMBERED) continue;
      const piece = nextPlaces.push(tail) - 1;
      pieceOf[(spare[tail++] = cells[index])] = piece;
      for (; head < tail; head++) {
        for (const slot of slotsOf(within[spare[head]])) {
          const next = grid.neighbour(spare[head], slot);
          if (pieceOf[next] === UNNUMBERED) pieceOf[(spare[tail++] = next)] = piece;
        }
      }
    }
    for (let index = first; index < end; index++) {
      spare[nextPlaces[pieceOf[cells[index]]]++] = cells[index];
    }
    for (let index = first; index < end; index++) cells[index] = spare[index];
    return nextPlaces;
  }
}

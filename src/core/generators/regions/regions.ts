import type { Grid } from '../../grid/grid.ts';
import { slotsOf } from '../../grid/slots.ts';
import type { Random } from '../../random.ts';
import { chartOf, type Chart } from './chart.ts';
import { DisjointSets } from '../../collections/disjoint-sets.ts';
import { wallAt, wallCell, wallSlot } from '../../grid/walls.ts';

/** Connected cells, and the box around them on the chart. */
export interface Region {
  /** Its lowest cell. */
  readonly corner: number;
  readonly size: number;
  readonly left: number;
  readonly top: number;
  /** In cells of its top row. */
  readonly width: number;
  readonly height: number;
  /** Whether there is more than one way between some of its cells. */
  readonly hasLoop: boolean;
}

export type Axis = 'columnOf' | 'rowOf';

/** A grid that is being cut into connected regions. */
export abstract class Regions<Part extends Region = Region> {
  readonly chart: Chart;
  /** By cell: the slots whose neighbour is in the same region. */
  readonly within: Uint8Array;
  protected readonly grid: Grid;
  /** By cell: a number that tells its part from the others in hand. */
  protected readonly partOf: Int32Array;

  constructor(grid: Grid) {
    this.grid = grid;
    this.chart = chartOf(grid.layout);
    this.within = grid.openField();
    this.partOf = new Int32Array(grid.size);
  }

  /** The one region that there is before any cut. */
  abstract whole(): Part;
  /** Cuts a region before a column or row. Returns its parts, and adds the cut to `walls`. */
  abstract cut(region: Part, axis: Axis, at: number, walls: number[]): Part[];
  /** The cells of a region in ascending order, good until the next call. */
  abstract cellsOf(region: Part): Int32Array;

  /** A random choice among the walls between some parts, just enough to join them all. */
  doors(parts: readonly Part[], walls: readonly number[], random: Random): number[] {
    if (parts.length === 2) return [random.pick(walls)];
    const { grid, partOf } = this;
    parts.forEach((part, number) => {
      const cells = this.cellsOf(part);
      for (let index = 0; index < cells.length; index++) partOf[cells[index]] = number;
    });
    const sets = new DisjointSets(new Int32Array(parts.length));
    const shuffled = walls.slice();
    random.shuffle(shuffled);
    return shuffled.filter((wall) => {
      const cell = wallCell(wall);
      return sets.merge(partOf[cell], partOf[grid.neighbour(cell, wallSlot(wall))]);
    });
  }

  /** Parts a cell that lies before a cut from its neighbours beyond it. */
  protected sever(cell: number, places: Uint16Array, at: number, walls: number[]): void {
    const { grid, within } = this;
    for (const slot of slotsOf(within[cell])) {
      if (places[grid.neighbour(cell, slot)] < at) continue;
      grid.close(within, cell, slot);
      walls.push(wallAt(cell, slot));
    }
  }
}

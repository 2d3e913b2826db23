import { Regions, type Axis, type Region } from './regions.ts';

/** Regions of a grid of whole rows. Each fills its box, so a cut need not look beyond its line. */
export class Boxes extends Regions {
  private readonly cells = new Int32Array(this.grid.size);

  whole(): Region {
    return this.box(0, 0, this.grid.plan.columns, this.grid.plan.rows);
  }

  cut({ left, top, width, height }: Region, axis: Axis, at: number, walls: number[]): Region[] {
    const { columns, columnOf, rowOf } = this.chart;
    if (axis === 'rowOf') {
      for (let column = left; column < left + width; column++) {
        this.sever((at - 1) * columns + column, rowOf, at, walls);
      }
      return [this.box(left, top, width, at - top), this.box(left, at, width, top + height - at)];
    }
    for (let row = top; row < top + height; row++) {
      this.sever(row * columns + at - 1, columnOf, at, walls);
    }
    return [this.box(left, top, at - left, height), this.box(at, top, left + width - at, height)];
  }

  cellsOf({ corner, size, width }: Region): Int32Array {
    const { cells, chart } = this;
    for (let count = 0, first = corner; count < size; first += chart.columns) {
      for (let cell = first; cell < first + width; cell++) cells[count++] = cell;
    }
    return cells.subarray(0, size);
  }

  private box(left: number, top: number, width: number, height: number): Region {
    const corner = top * this.chart.columns + left;
    const hasLoop = width > 1 && height > 1;
    return { corner, size: width * height, left, top, width, height, hasLoop };
  }
}

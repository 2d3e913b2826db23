import type { Point } from '../../core/grid/geometry.ts';
import type { Grid } from '../../core/grid/grid.ts';
import { NO_CELL } from '../../core/grid/layout.ts';
import type { Edit } from '../edits.ts';

/** Turns the points of one press and drag, the first one too, into edits. */
export interface Stroke {
  /** The pair that the press picked for the doors to come. */
  readonly picks?: number;
  /** The cell of the start, goal or piece that the press took hold of. */
  readonly holds?: number;
  /** True while the hand has not left that cell. */
  tapped?(): boolean;
  reach(point: Point): void;
  /** All that the stroke does to the maze that it began on, if it ends here. Later points may revise it. */
  edits(): readonly Edit[];
}

/** A stroke that does something to each cell that it enters. */
export function cellStroke({ layout }: Grid, editsAt: (cell: number) => Edit[]): Stroke {
  const entered = new Set([NO_CELL]);
  const edits: Edit[] = [];
  return {
    reach({ x, y }) {
      const cell = layout.cellAt(x, y);
      if (!entered.has(cell)) edits.push(...editsAt(cell));
      entered.add(cell);
    },
    edits: () => edits,
  };
}

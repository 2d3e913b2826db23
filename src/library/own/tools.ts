import { InputError } from '../../core/errors.ts';
import type { Grid } from '../../core/grid/grid.ts';
import type { Random } from '../../core/random.ts';
import { say } from '../../messages/phrase.ts';
import { checkCell, quoted } from '../arguments.ts';

/** What a generator and a solver of one's own are both handed. */
export interface Tools {
  /** True for a cell that `visit` has marked. */
  readonly isVisited: (cell: number) => boolean;
  /** The middle of a cell: y points down, and neighbours lie about 1 apart. */
  readonly centre: (cell: number) => [x: number, y: number];
  /** A whole number from 0 up to, but not including, `bound`. It follows the seed. */
  readonly random: (bound: number) => number;
  /** A copy in an order that follows the seed. */
  readonly shuffled: <Item>(items: readonly Item[]) => Item[];
}

/** One run of a function from outside, which may pass its tools anything, at any time. */
export class Workbench {
  /** How many cells have been marked. */
  visited = 0;
  readonly grid: Grid;
  private readonly random: Random;
  private readonly marks: Uint8Array;
  private returned = false;

  constructor(grid: Grid, random: Random) {
    this.grid = grid;
    this.random = random;
    this.marks = new Uint8Array(grid.size);
  }

  /** Calls the function with the common tools and some more. */
  run<More, Result>(algorithm: (tools: Tools & More) => Result, more: More): Result {
    const result = algorithm({
      isVisited: (cell) => this.marks[this.cell('isVisited', cell)] === 1,
      centre: (cell) => {
        const { x, y } = this.grid.layout.centre(this.cell('centre', cell));
        return [x, y];
      },
      random: (bound) => {
        if (Number.isInteger(bound) && bound >= 1 && bound < 2 ** 31) {
          return this.random.below(bound);
        }
        throw new InputError(say.ownAlgorithm.badBound(quoted(bound)));
      },
      shuffled: (items) => {
        if (!Array.isArray(items)) throw new InputError(say.ownAlgorithm.notAList());
        const copy = items.slice();
        this.random.shuffle(copy);
        return copy;
      },
      ...more,
    });
    if (/Promise|Generator/.test(Object.prototype.toString.call(result))) {
      throw new InputError(say.ownAlgorithm.mustFinish());
    }
    this.returned = true;
    return result;
  }

  /** A cell that was passed to a tool, once it is known to be one. */
  cell(tool: string, cell: number): number {
    if (this.returned) throw new InputError(say.ownAlgorithm.tooLate());
    checkCell(this, tool, cell);
    return cell;
  }

  /** As `cell`, for one that must have been marked. */
  visitedCell(tool: string, cell: number): number {
    if (this.marks[this.cell(tool, cell)]) return cell;
    throw new InputError(say.ownAlgorithm.notVisited(cell, tool));
  }

  /** Marks a cell. False where it had its mark already. */
  mark(cell: number): boolean {
    if (this.marks[this.cell('visit', cell)]) return false;
    this.marks[cell] = 1;
    this.visited++;
    return true;
  }
}

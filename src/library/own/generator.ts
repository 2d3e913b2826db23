import { flood, UNREACHED } from '../../core/distances.ts';
import { InputError } from '../../core/errors.ts';
import { generateMaze } from '../../core/generate.ts';
import type { Carving } from '../../core/generators/generator.ts';
import { hasSlot, NO_SLOT, slotsOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import type { Recipe } from '../../core/recipe.ts';
import { Mark } from '../../core/trace/board.ts';
import { defineScript, type Tracer } from '../../core/trace/script.ts';
import { say } from '../../messages/phrase.ts';
import { Workbench, type Tools } from './tools.ts';

export interface GeneratorTools extends Tools {
  /** Every cell of the grid, lowest first. */
  readonly cells: number[];
  /** The cells beside one, clockwise, with or without a wall between. */
  readonly neighbours: (cell: number) => number[];
  /** Marks a cell. False where it had its mark already. */
  readonly visit: (cell: number) => boolean;
  /** Opens the wall between two neighbours. */
  readonly carve: (cell: number, neighbour: number) => void;
}

/** Carves until every cell is joined to the others. All walls stand at first. */
export type OwnGenerator = (tools: GeneratorTools) => void;

const { script, line } = defineScript(
  { id: 'ownGenerator' },
  { visit: { mark: Mark.Visited }, carve: { wall: 'open' } },
);

export function generateOwn(algorithm: OwnGenerator, recipe: Recipe, trace?: Tracer): Maze {
  const carve = (carving: Carving): void => carveWith(algorithm, carving);
  // The recipe stays behind: without the function it would make another maze.
  const { recipe: _, ...maze } = generateMaze(recipe, trace, { script, options: {}, carve });
  return maze;
}

function carveWith(algorithm: OwnGenerator, { grid, passages, random, trace }: Carving): void {
  const bench = new Workbench(grid, random);
  const cells = grid.cellsIn(grid.bounds).sort((one, other) => one - other);
  trace?.phase(script);
  bench.run(algorithm, {
    cells: cells.slice(),
    neighbours: (cell: number) =>
      slotsOf(grid.around(bench.cell('neighbours', cell))).map((slot) =>
        grid.neighbour(cell, slot),
      ),
    visit(cell: number) {
      const isNew = bench.mark(cell);
      if (isNew) trace?.step(line.visit, cell);
      return isNew;
    },
    carve(cell: number, neighbour: number) {
      const slot = grid.slotTo(bench.cell('carve', cell), bench.cell('carve', neighbour));
      if (slot === NO_SLOT) throw new InputError(say.ownAlgorithm.notNeighbours(cell, neighbour));
      if (hasSlot(passages[cell], slot)) return;
      grid.open(passages, cell, slot);
      trace?.step(line.carve, neighbour, grid.back(cell, slot));
    },
  });

  // Ends, crossings and puzzles are all laid out for a maze of one piece.
  const { distances } = flood({ grid, passages }, [cells[0]]);
  const cutOff = cells.find((cell) => distances[cell] === UNREACHED);
  if (cutOff !== undefined) throw new InputError(say.ownAlgorithm.cutOff(cutOff, cells[0]));
}

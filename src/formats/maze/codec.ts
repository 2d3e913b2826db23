import { Grid } from '../../core/grid/grid.ts';
import type { ShapeId } from '../../core/grid/shapes.ts';
import type { Maze, Puzzle } from '../../core/maze.ts';
import { idsOf } from '../../core/options.ts';
import type { Recipe } from '../../core/recipe.ts';

/** Something that a maze may have for each of its cells. */
interface Layer {
  /** How many bits a cell takes in a file or a link. */
  readonly bits: 1 | 2 | 4 | 8 | 16;
  readonly of: (maze: Maze) => Uint8Array | Uint16Array | undefined;
}

/** A row here carries a layer through workers, links, files and the browser's database. */
export const layers = {
  mask: { bits: 1, of: ({ grid }) => grid.plan.mask },
  crossings: { bits: 2, of: ({ grid }) => grid.plan.crossings },
  costs: { bits: 16, of: ({ costs }) => costs },
} satisfies Record<string, Layer>;

export type LayerId = keyof typeof layers;
export type ByLayer<Value> = { readonly [Id in LayerId]?: Value };
/** The layers that a maze has, each in its own type of array. */
export type Layers = { readonly [Id in LayerId]?: ReturnType<(typeof layers)[Id]['of']> };

/** What every form of a maze holds in the same way. */
export interface MazeHeading {
  readonly shape: ShapeId;
  readonly columns: number;
  readonly rows: number;
  readonly solid?: boolean;
  readonly start: number;
  readonly goals: readonly number[];
  readonly puzzle?: Puzzle;
}

/** A maze as plain data, which crosses to a worker and goes into the database as it is. */
export interface MazeData extends MazeHeading {
  readonly version: 2;
  readonly passages: Uint8Array;
  readonly layers: Layers;
  readonly recipe?: Recipe;
}

export function encodeMaze(maze: Maze): MazeData {
  const { grid, passages, start, goals, puzzle, recipe } = maze;
  const { shape, columns, rows, solid } = grid.plan;
  const heading = { shape, columns, rows, solid, start, goals, puzzle };
  const present = byLayer((id) => layers[id].of(maze)) as Layers;
  return { version: 2, ...heading, passages, layers: present, recipe };
}

/** Trusts its data. Files, links and the database check theirs first. */
export function decodeMaze(
  data: Omit<MazeData, 'version'>,
  grid = new Grid(gridPlanOf(data)),
): Maze {
  const { passages, start, goals, puzzle, recipe } = data;
  const { costs } = data.layers;
  return {
    grid,
    passages,
    start,
    goals,
    ...(costs && { costs }),
    ...(puzzle && { puzzle }),
    ...(recipe && { recipe }),
  };
}

export function gridPlanOf(data: Omit<MazeData, 'version' | 'passages'>): Grid['plan'] {
  const { shape, columns, rows, solid } = data;
  const { costs: _, ...ofGrid } = data.layers;
  return { shape, columns, rows, ...ofGrid, ...(solid && { solid }) };
}

/** A value for each layer that has one. */
export function byLayer<Value>(valueOf: (id: LayerId) => Value | undefined): ByLayer<Value> {
  const entries = idsOf(layers).map((id) => [id, valueOf(id)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

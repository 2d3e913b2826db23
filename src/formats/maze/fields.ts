import { deflateSync } from 'fflate';
import { layOut, type Grid } from '../../core/grid/grid.ts';
import { hasSlot, slotsOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import { terrainOf } from '../../core/terrain.ts';
import { fromBase64Url, toBase64Url } from '../encoding/base64.ts';
import { inflateExactly } from '../encoding/inflate.ts';
import { checkedGrid, readShape } from './checks.ts';
import {
  byLayer,
  encodeMaze,
  layers,
  type ByLayer,
  type Layers,
  type MazeHeading,
} from './codec.ts';

/** A maze as numbers and text: what the maze file and the packed form both hold. */
export interface MazeFields extends Omit<MazeHeading, 'shape'>, ByLayer<string> {
  readonly shape: string;
  /** One bit for each pair of neighbours. */
  readonly passages: string;
}

export function toFields(maze: Maze): MazeFields {
  const { version: _, recipe: __, passages, layers: cells, ...heading } = encodeMaze(maze);
  const open = new Uint8Array(eachWall(maze.grid));
  eachWall(maze.grid, (wall, cell, slot) => (open[wall] = Number(hasSlot(passages[cell], slot))));
  return {
    ...heading,
    solid: heading.solid || undefined,
    ...byLayer((id) => cells[id] && packValues(cells[id], layers[id].bits)),
    passages: packValues(open, 1),
  };
}

/** @throws InputError that names the part which no maze could have. */
export function fromFields(fields: MazeFields): Maze {
  const { columns, rows, solid, start, goals, puzzle } = fields;
  const outline = { shape: readShape(fields.shape), columns, rows, solid };
  const { size } = layOut(outline);
  const cells = byLayer((id) =>
    fields[id] ? unpackValues(fields[id], layers[id].bits, size, id) : undefined,
  ) as Layers;
  const grid = checkedGrid({ ...outline, start, goals, puzzle, layers: cells });
  const open = unpackValues(fields.passages, 1, eachWall(grid), 'passages');
  const passages = new Uint8Array(size);
  eachWall(grid, (wall, cell, slot) => open[wall] && grid.open(passages, cell, slot));
  return { grid, passages, start, goals, ...terrainOf(cells.costs), ...(puzzle && { puzzle }) };
}

/** Numbers each pair of neighbours from its lower cell, in order of cell and slot; gives the count. */
function eachWall(grid: Grid, visit?: (wall: number, cell: number, slot: number) => void): number {
  let count = 0;
  for (let cell = 0; cell < grid.size; cell++) {
    for (const slot of slotsOf(grid.around(cell))) {
      if (grid.neighbour(cell, slot) < cell) continue;
      visit?.(count, cell, slot);
      count++;
    }
  }
  return count;
}

/** Values of `width` bits each, lowest bit first, deflated, as base64. */
function packValues(values: Uint8Array | Uint16Array, width: number): string {
  const bytes = new Uint8Array(Math.ceil((values.length * width) / 8));
  for (let index = 0, bit = 0; index < values.length; index++, bit += width) {
    bytes[bit >> 3] |= values[index] << (bit & 7);
    if (width > 8) bytes[(bit >> 3) + 1] = values[index] >> 8;
  }
  return toBase64Url(deflateSync(bytes));
}

function unpackValues(
  text: string,
  width: number,
  count: number,
  name: string,
): Uint8Array | Uint16Array {
  const bytes = inflateExactly(fromBase64Url(text), Math.ceil((count * width) / 8), name);
  const values = width > 8 ? new Uint16Array(count) : new Uint8Array(count);
  for (let index = 0, bit = 0; index < count; index++, bit += width) {
    values[index] = (bytes[bit >> 3] >> (bit & 7)) & ((1 << width) - 1);
    if (width > 8) values[index] |= bytes[(bit >> 3) + 1] << 8;
  }
  return values;
}

import { deflateSync } from 'fflate';
import { InputError, quote } from '../../core/errors.ts';
import { checkPlan } from '../../core/grid/crossings.ts';
import { Grid, layOut } from '../../core/grid/grid.ts';
import { shapes, type ShapeId } from '../../core/grid/shapes.ts';
import { hasSlot, slotsOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import { fromBase64Url, toBase64Url } from '../encoding/base64.ts';
import { inflateExactly } from '../encoding/inflate.ts';

/** A maze as numbers and text: what the maze file and the packed form both hold. */
export interface MazeRecord {
  readonly shape: string;
  readonly columns: number;
  readonly rows: number;
  readonly solid?: boolean;
  readonly start: number;
  readonly goals: readonly number[];
  /** One bit a cell. */
  readonly mask?: string;
  /** Two bits a cell. */
  readonly crossings?: string;
  /** One bit for each pair of neighbours. */
  readonly passages: string;
}

export function toRecord({ grid, passages, start, goals }: Maze): MazeRecord {
  const { shape, columns, rows, solid, mask, crossings } = grid.plan;
  const open = new Uint8Array(eachWall(grid));
  eachWall(grid, (wall, cell, slot) => (open[wall] = Number(hasSlot(passages[cell], slot))));
  return {
    shape,
    columns,
    rows,
    solid: solid || undefined,
    start,
    goals,
    mask: mask && packValues(mask, 1),
    crossings: crossings && packValues(crossings, 2),
    passages: packValues(open, 1),
  };
}

/** @throws InputError that names the part which no maze could have. */
export function fromRecord(record: MazeRecord): Maze {
  const { columns, rows, solid, start, goals, mask, crossings } = record;
  if (!Object.hasOwn(shapes, record.shape)) {
    throw new InputError(`the maze has an unknown shape, ${quote(record.shape)}`);
  }
  const outline = { shape: record.shape as ShapeId, columns, rows };
  const { size } = layOut(outline);
  const plan = {
    ...outline,
    ...(mask && { mask: unpackValues(mask, 1, size, 'mask') }),
    ...(crossings && { crossings: unpackValues(crossings, 2, size, 'crossings') }),
    ...(solid && { solid }),
  };
  checkPlan(plan);
  const grid = new Grid(plan);
  const isCell = (cell: number): boolean => Number.isInteger(cell) && grid.has(cell);
  if (!isCell(start)) throw new InputError('the start is not a cell of the maze');
  if (goals.length === 0) throw new InputError('the maze has no goal');
  if (!goals.every(isCell)) throw new InputError('a goal is not a cell of the maze');
  const open = unpackValues(record.passages, 1, eachWall(grid), 'passages');
  const passages = new Uint8Array(size);
  eachWall(grid, (wall, cell, slot) => open[wall] && grid.open(passages, cell, slot));
  return { grid, passages, start, goals };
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
function packValues(values: Uint8Array, width: 1 | 2): string {
  const bytes = new Uint8Array(Math.ceil((values.length * width) / 8));
  for (let index = 0, bit = 0; index < values.length; index++, bit += width) {
    bytes[bit >> 3] |= values[index] << (bit & 7);
  }
  return toBase64Url(deflateSync(bytes));
}

function unpackValues(text: string, width: 1 | 2, count: number, name: string): Uint8Array {
  const bytes = inflateExactly(fromBase64Url(text), Math.ceil((count * width) / 8), name);
  const values = new Uint8Array(count);
  for (let index = 0, bit = 0; index < count; index++, bit += width) {
    values[index] = (bytes[bit >> 3] >> (bit & 7)) & ((1 << width) - 1);
  }
  return values;
}

import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { signed } from '../encoding/checksum.ts';
import { fromRecord, toRecord } from './fields.ts';

const VERSION = '1';
const RADIX = 36;
const FIELD_COUNT = 10;

/** Any maze, exactly, as text that stands in a link unescaped. Its recipe is left out. */
export function packMaze(maze: Maze): string {
  const { shape, columns, rows, solid, start, goals, mask, crossings, passages } = toRecord(maze);
  const cells = (ids: readonly number[]): string => ids.map((id) => id.toString(RADIX)).join('-');
  const outline = [shape, columns, rows, solid && 's'];
  const body = [VERSION, ...outline, cells([start]), cells(goals), mask, crossings, passages];
  return signed(body.join('.'));
}

/** @throws InputError where the text was cut off or altered. */
export function unpackMaze(text: string): Maze {
  // Mail programs wrap long links.
  const packed = text.replace(/\s/g, '');
  const body = packed.slice(0, packed.lastIndexOf('.'));
  const fields = body.split('.', FIELD_COUNT + 1);
  const [version, shape, columns, rows, solid, start, goals, mask, crossings, passages] = fields;
  if (Number(version) > Number(VERSION)) {
    throw new InputError('the maze in this link needs a newer version of Clew');
  }
  if (version !== VERSION || fields.length !== FIELD_COUNT || signed(body) !== packed) {
    throw new InputError('the maze in this link was cut off or altered: ask for the whole link');
  }
  return fromRecord({
    shape,
    columns: Number(columns),
    rows: Number(rows),
    solid: solid === 's',
    start: parseInt(start, RADIX),
    goals: goals.split('-').map((goal) => parseInt(goal, RADIX)),
    mask,
    crossings,
    passages,
  });
}

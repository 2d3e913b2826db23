import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { idsOf } from '../../core/options.ts';
import { say } from '../../messages/phrase.ts';
import { signed } from '../encoding/checksum.ts';
import { layers } from './codec.ts';
import { fromFields, toFields } from './fields.ts';
import { packPuzzle, unpackPuzzle } from './puzzle.ts';

const VERSION = '1';
const RADIX = 36;
const HEADING_COUNT = 7;
const RELEASED = ['mask', 'crossings', 'passages'] as const;
/** The bulky fields. Later ones follow the released ones, and only where a maze has them. */
const BULK = [...new Set([...RELEASED, 'puzzle' as const, ...idsOf(layers)])];

/** Any maze, exactly, as text that stands in a link unescaped. Its recipe is left out. */
export function packMaze(maze: Maze): string {
  const fields = { ...toFields(maze), puzzle: packPuzzle(maze.puzzle) };
  const { shape, columns, rows, solid, start, goals } = fields;
  const cells = (ids: readonly number[]): string => ids.map((id) => id.toString(RADIX)).join('-');
  const heading = [VERSION, shape, columns, rows, solid && 's', cells([start]), cells(goals)];
  return signed([...heading, ...BULK.map((name) => fields[name])].join('.').replace(/\.+$/, ''));
}

/** @throws InputError where the text was cut off or altered. */
export function unpackMaze(text: string): Maze {
  // Mail programs wrap long links.
  const packed = text.replace(/\s/g, '');
  const body = packed.slice(0, packed.lastIndexOf('.'));
  const parts = body.split('.', HEADING_COUNT + BULK.length + 1);
  const [version, shape, columns, rows, solid, start, goals, ...bulk] = parts;
  const whole = version === VERSION && bulk.length >= RELEASED.length && signed(body) === packed;
  if (Number(version) > Number(VERSION) || (whole && bulk.length > BULK.length)) {
    throw new InputError(say.stored.newerLink());
  }
  if (!whole || !/^\d+$/.test(columns + rows)) {
    throw new InputError(say.stored.cutLink());
  }
  const { passages, puzzle, ...cells } = Object.fromEntries(
    BULK.map((name, at) => [name, bulk[at]]),
  );
  return fromFields({
    shape,
    columns: Number(columns),
    rows: Number(rows),
    solid: solid === 's',
    start: parseInt(start, RADIX),
    goals: (goals ? goals.split('-') : []).map((goal) => parseInt(goal, RADIX)),
    puzzle: unpackPuzzle(puzzle),
    ...cells,
    passages,
  });
}

import { flood } from '../../../core/distances.ts';
import { InputError } from '../../../core/errors.ts';
import { say } from '../../../messages/phrase.ts';
import type { Reading } from '../ends.ts';
import { isFramed, readTiles } from '../tiles.ts';
import { isBlank, paddedLength, type TextLine } from './lines.ts';

/**
 * Spaces beside a maze without an outer wall are read as indentation and as trailing spaces, with a note.
 * `block` is the maze as it was written, and `rows` its tiles.
 * @throws InputError where they fill a rectangle, as floor would, and as floor would change the answer.
 */
export function checkMargin(
  reading: Reading,
  block: readonly TextLine[],
  rows: readonly TextLine[],
): void {
  const { plan } = reading.grid;
  const isIndented = block.every(({ text }) => text[0] === ' ');
  const isTrailed = rows.some(({ text }) => text.length > plan.columns);
  if ((!isIndented && !isTrailed) || isFramed({ ...plan, floor: plan.mask! })) return;
  // Indentation is seldom a single space, and leaves no row of spaces as long as the others.
  const isFloorLike = isTrailed || block.some((line) => isBlank(line) || /^ \S/.test(line.text));
  if (paddedLength(block) && isFloorLike) {
    const moves = movesWith(reading, Number(isIndented), Number(isTrailed));
    if (moves !== movesWith(reading, 0, 0)) throw new InputError(say.signs.marginMayBeFloor());
  }
  reading.notes.push(say.reading.spacesAround());
}

/** The fewest moves between the marked ends, with more columns of floor on either side. */
function movesWith({ grid, marks }: Reading, left: number, right: number): number | undefined {
  const { columns, rows, mask } = grid.plan;
  if (marks.start === undefined) return undefined;
  const wider = left + columns + right;
  const moved = (tile: number): number =>
    Math.floor(tile / columns) * wider + left + (tile % columns);
  const floor = new Uint8Array(wider * rows).fill(1);
  mask!.forEach((isFloor, tile) => (floor[moved(tile)] = isFloor));
  const { distances } = flood(readTiles({ columns: wider, rows, floor }), marks.goals.map(moved));
  return distances[moved(marks.start)];
}

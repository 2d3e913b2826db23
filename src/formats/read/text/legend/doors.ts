import type { Marks } from '../../ends.ts';
import { lineOf, type Census } from './census.ts';
import { ARROWS, isAmong, isArrow } from './conventions.ts';

/** An arrow in or before the outer wall, which leads in or out. */
export interface Door {
  readonly tile: number;
  readonly isEntrance: boolean;
}

/** The arrows of a drawing, where there are two at most and each stands at a door. */
export function doorsOf(census: Census): Door[] {
  const arrows = census.tallies.filter(({ sign }) => isArrow(sign));
  if (arrows.reduce((sum, { count }) => sum + count, 0) > 2) return [];
  const doors = arrows.flatMap(({ sign, first, last }) =>
    [...new Set([first, last])].map((tile) => doorAt(census, tile, sign)),
  );
  return doors.every((door) => door !== undefined) ? doors : [];
}

/** Adds the ends that arrows show to those that are marked. Two that both lead in show no order. */
export function withDoors(
  marks: Marks,
  doors: readonly Door[],
  cellOf: (tile: number) => number,
): Marks {
  const [ins, outs] = [true, false].map((wanted) =>
    doors.filter(({ isEntrance }) => isEntrance === wanted).map(({ tile }) => cellOf(tile)),
  );
  if (ins.length > 1 || outs.length > 1 || ins[0] === outs[0]) return marks;
  return {
    ...marks,
    start: marks.start ?? ins[0],
    goals: marks.goals.length > 0 ? marks.goals : outs,
  };
}

function doorAt(census: Census, tile: number, arrow: string): Door | undefined {
  const { lines, columns } = census;
  const [x, y] = [tile % columns, Math.floor(tile / columns)];
  const { text } = lineOf(census, tile);
  const isLevel = isAmong(ARROWS.left + ARROWS.right, arrow);
  const [before, after] = isLevel
    ? [text.slice(0, x), text.slice(x + 1)]
    : [lines.slice(0, y), lines.slice(y + 1)].map((rows) => rows.map((row) => row.text).join(''));
  // The shaft of an arrow such as "-->" is no wall.
  const [isFirst, isLast] = [before, after].map((part) => /^[\s=-]*$/.test(part));
  if (isFirst === isLast) return undefined;
  return { tile, isEntrance: isFirst === isAmong(ARROWS.right + ARROWS.down, arrow) };
}

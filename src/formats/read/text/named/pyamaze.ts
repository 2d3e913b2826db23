import { say } from '../../../../messages/phrase.ts';
import type { Reading } from '../../ends.ts';
import { lineError, type TextLine } from '../lines.ts';
import { readSides, Side, sidesOf } from './sides.ts';

const HEADING = /^[\s"]*cell(?:[\s",;]+[NESW]){4}[\s",;]*$/i;
const SIDES: Readonly<Record<string, number>> = {
  N: Side.North,
  E: Side.East,
  S: Side.South,
  W: Side.West,
};

/** Reads pyamaze's CSV: a line for each cell, with its row and column from 1, and 1 for each open side. */
export function readPyamaze(lines: readonly TextLine[]): Reading | undefined {
  const top = lines.findIndex(({ text }) => HEADING.test(text));
  if (top < 0) return undefined;
  const order = lines[top].text.toUpperCase().match(/\b[NESW]\b/g)!;
  const listed = lines.slice(top + 1).filter(({ text }) => /^[\s"]*\(/.test(text));
  const sides = sidesOf(
    listed.map((line) => {
      const [row, column, ...open] = line.text.match(/\d+/g)?.map(Number) ?? [];
      if (open.length !== 4) throw lineError(line, say.signs.badCell());
      const walls = order.reduce((sum, side, at) => sum | (open[at] ? 0 : SIDES[side]), 0);
      return [column - 1, row - 1, walls];
    }),
  );
  if (!sides?.columns) throw lineError(listed.at(-1) ?? lines[top], say.signs.missingCells());
  const reading = readSides(sides, { start: sides.walls.length - 1, goals: [0] });
  return { ...reading, notes: [say.impliedEnds.pyamaze()] };
}

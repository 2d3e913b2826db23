import { say } from '../../../../messages/phrase.ts';
import type { Reading } from '../../ends.ts';
import { lineError, type TextLine } from '../lines.ts';
import { readSides, sidesOf } from './sides.ts';

/** The place of the cell, and then its sides in the order of their bits. */
const COLUMNS = ['CELL', 'N', 'E', 'S', 'W'];
/** A place holds a separator of its own, between its brackets. */
const SEPARATOR = /[,;\t|](?![\s\d]*\))/;
const PLACE = /\(\s*(\d+)\s*[,;]\s*(\d+)\s*\)/;

/** Reads pyamaze's CSV: a line for each cell, with its row and column from 1, and 1 for each open side. */
export function readPyamaze(lines: readonly TextLine[]): Reading | undefined {
  const isHeading = (line: TextLine): boolean =>
    /cell/i.test(line.text) && COLUMNS.every((name) => fieldsOf(line).includes(name));
  const heading = lines.find(isHeading);
  if (!heading) return undefined;
  const order = COLUMNS.map((name) => fieldsOf(heading).indexOf(name));
  const listed = lines.filter(({ text, number }) => number > heading.number && PLACE.test(text));
  const sides = sidesOf(
    listed.map((line) => {
      const fields = fieldsOf(line);
      const [place = '', ...open] = order.map((at) => fields[at]);
      const [, row, column] = PLACE.exec(place) ?? [];
      if (!row || !open.every((field) => field && [0, 1].includes(Number(field)))) {
        throw lineError(line, say.signs.badCell());
      }
      const walls = open.reduce((sum, field, side) => sum + ((1 - Number(field)) << side), 0);
      return [Number(column) - 1, Number(row) - 1, walls];
    }),
  );
  if (!sides?.columns) throw lineError(listed.at(-1) ?? heading, say.signs.missingCells());
  const reading = readSides(sides, { start: sides.walls.length - 1, goals: [0] });
  return { ...reading, notes: [say.impliedEnds.pyamaze()] };
}

function fieldsOf({ text }: TextLine): string[] {
  const fields = text.replaceAll('"', '').toUpperCase().split(SEPARATOR, 20);
  return fields.map((field) => field.trim());
}

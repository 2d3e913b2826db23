// Terrain goes to a program as a table, which may come back with a path drawn in it.
import type { Grid } from '../../core/grid/grid.ts';
import { WALL, type Found } from './sheet.ts';

const FIELD = /^(?:[^\d()[\]]:?)?\d*$/;
/** What makes a row more than a list of numbers. */
const SIGN_FIELD = /(?:^|,) *[#.*SE](?::\d+)? *(?:,|$)/;

/** The last table in an answer with a field for each tile. A field is a sign, a cost, or both: `*:8`. */
export function findTable(answer: string, { plan }: Grid): Found | undefined {
  const { columns, rows } = plan;
  const lines = answer.split(/[\r\n]+/);
  const isRow = (line: string): boolean => {
    const fields = line.split(',', columns + 1);
    return fields.length === columns && fields.every((field) => FIELD.test(field.trim()));
  };
  const table = lines.filter(isRow).slice(-rows);
  if (table.length < rows || !table.some((line) => SIGN_FIELD.test(line))) return undefined;
  const signs = table.map((line) => line.split(',').map(signOf));
  return {
    sheet: { signAt: (x, y) => signs[y][x], thin: false },
    rows,
    rest: lines.filter((line) => !isRow(line)).join('\n'),
  };
}

function signOf(field: string): string {
  const sign = /[^\s\d.:]/.exec(field)?.[0] ?? ' ';
  return sign === '#' ? WALL : sign;
}

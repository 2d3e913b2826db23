// Drawings that walls do not place: a table of terrain, and a field with no wall at all.
import type { Grid } from '../../core/grid/grid.ts';
import type { Maze } from '../../core/maze.ts';
import { tidyLines } from '../../formats/read/text/lines.ts';
import { WALL, type Found, type Sheet } from './sheet.ts';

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

/** The last drawing of a field without walls, found by its start and goal. */
export function findField(answer: string, { grid, start, goals }: Maze): Found | undefined {
  if (grid.cellCount < grid.size || !/[S*]/.test(answer)) return undefined;
  const { columns, rows } = grid.plan;
  const lines = tidyLines(answer).map(({ text }) => text.trimEnd());
  const fields = lines.map((line) =>
    line.length > columns ? line.trim().split(line.includes(',') ? ',' : /\s+/) : line,
  );
  let sheet: Sheet | undefined;
  for (let top = lines.length - rows; top >= 0; top--) {
    const signAt = (x: number, y: number): string => signOf(fields[top + y][x] ?? '');
    const shows = (tile: number, signs: string): boolean =>
      signs.includes(signAt(tile % columns, Math.floor(tile / columns)));
    if (!shows(start, 'S*') || !shows(goals[0], 'EG*')) continue;
    // Compass letters, one a line, are no drawing.
    if (Math.max(...fields.slice(top, top + rows).map((row) => row.length)) !== columns) continue;
    sheet ??= { signAt, thin: false };
    lines.fill('', top, top + rows);
  }
  return sheet && { sheet, rows, rest: lines.join('\n') };
}

function signOf(field: string): string {
  const sign = /[^\s\d.:]/.exec(field)?.[0] ?? ' ';
  return sign === '#' ? WALL : sign;
}

import { InputError } from '../../../core/errors.ts';
import type { Piece } from '../../../core/rules/rules.ts';
import { say } from '../../../messages/phrase.ts';
import { POSTS } from '../../puzzle-signs.ts';
import { checkSize, type Reading } from '../ends.ts';
import type { Key } from './legend/key.ts';
import { rewrite, type TextLine } from './lines.ts';
import { readTileText } from './tile-text.ts';
import { readWalls } from './walls.ts';

/**
 * Reads tiles with posts of their own sign, as in `+#+#+`, as cells and the walls between them.
 * Gives nothing for any other text.
 */
export function readPostedTiles(lines: readonly TextLine[], key: Key): Reading | undefined {
  for (const [wall, post] of Object.entries(POSTS)) {
    const lid = new RegExp(`^\\s*[${post}]{1,2} ?${wall}[${wall}${post} ]*$`);
    if (lines.filter(({ text }) => lid.test(text)).length < 2) continue;
    return cellsOf(
      readTileText(
        rewrite(lines, (text) => text.replaceAll(post, wall)),
        key,
      ),
    );
  }
  return undefined;
}

function cellsOf({ grid, marks, notes }: Reading): Reading {
  const { columns: width, rows: height } = grid.plan;
  const [columns, rows] = [(width - 1) / 2, (height - 1) / 2];
  const uneven = (): Error => new InputError(say.puzzleFiles.unevenPosts());
  if (!Number.isInteger(columns) || !Number.isInteger(rows)) throw uneven();
  checkSize(columns, rows);
  for (let y = 1; y < height; y += 2) {
    for (let x = 1; x < width; x += 2) if (!grid.has(y * width + x)) throw uneven();
  }
  const cellOf = (tile: number): number => {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    if (x % 2 === 0 || y % 2 === 0) throw uneven();
    return (y >> 1) * columns + (x >> 1);
  };
  const { start, goals, pieces } = marks;
  return readWalls(
    {
      columns,
      rows,
      isOpenAbove: (column, row) => grid.has(2 * row * width + 2 * column + 1),
      isOpenBefore: (column, row) => grid.has((2 * row + 1) * width + 2 * column),
    },
    {
      start: start === undefined ? start : cellOf(start),
      goals: goals.map(cellOf),
      pieces: pieces?.map((piece): Piece => ({ ...piece, cell: cellOf(piece.cell) })),
    },
    notes,
  );
}

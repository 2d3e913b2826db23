import { InputError } from '../../../core/errors.ts';
import { say } from '../../../messages/phrase.ts';
import type { Reading } from '../ends.ts';
import { hasBoxes, readBoxes } from './boxes.ts';
import type { Key } from './legend/key.ts';
import { SignsError } from './legend/roles.ts';
import { lineError, LONGEST_ROW, type TextLine } from './lines.ts';
import { withPosts } from './postless.ts';
import { hasPosts, readPosts } from './posts.ts';
import { tableRows } from './table.ts';
import { readTileText } from './tile-text.ts';
import { hasUnderscores, readUnderscores } from './underscores.ts';

const THIN_WALLS = [
  { fits: hasBoxes, read: readBoxes },
  { fits: hasUnderscores, read: readUnderscores },
  { fits: hasPosts, read: readPosts },
];
const THIN_SIGN = /[-+|_o.*\u2500-\u257f]/;

/** Reads a maze that is drawn: with thin walls between cells, or else in tiles. */
export function readDrawn(lines: readonly TextLine[], key: Key): Reading {
  const long = lines.find(({ text }) => text.length > LONGEST_ROW);
  if (long) throw lineError(long, say.signs.longLine());
  const asTiles = (): Reading => readTileText(tableRows(lines, key) ?? lines, key);
  const rows = withPosts(lines);
  const walls = key.signsFor('wall');
  const thin = THIN_WALLS.find(({ fits }) => fits(rows));
  if (!thin || !walls.every((sign) => THIN_SIGN.test(sign))) return asTiles();
  try {
    return thin.read(rows, key);
  } catch (error) {
    // Lines that enclose no cells may be the frame of some tiles, or tiles themselves if the user says so.
    const framesTiles =
      rows.filter(({ text }) => /^\s*[|│║][^|│║]*[#█][^|│║]*[|│║]\s*$/.test(text)).length > 1;
    const mayBeTiles = walls.length > 0 || framesTiles;
    if (error instanceof InputError && !(error instanceof SignsError) && mayBeTiles)
      return asTiles();
    throw error;
  }
}

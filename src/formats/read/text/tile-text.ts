import { say, type Phrase } from '../../../messages/phrase.ts';
import { dedent, findBlock, secondMaze } from './block.ts';
import { findMarks, type Reading } from '../ends.ts';
import { chooseLegend, type Legend } from './legends.ts';
import {
  expandTabs,
  isBlank,
  lineError,
  rewrite,
  widest,
  widthOf,
  type TextLine,
} from './lines.ts';
import { closeOutside } from './outside.ts';
import { isSolid, SPACE, thinned, type SignSet } from './signs.ts';
import { plainStep } from './table.ts';
import { isFramed, readTiles, tilesOf } from '../tiles.ts';

/** Reads rows of wall and floor signs, one or two characters a tile. */
export function readTileText(lines: readonly TextLine[]): Reading {
  const legend = chooseLegend(lines);
  const block = rewrite(findBlock(lines, legend), (text) => text.toUpperCase());
  const digits = legend.walls === '1' && block.some(({ text }) => text.includes('0'));
  const drawn = digits ? rewrite(block, withoutSpaces) : dedent(expandTabs(block));
  const rows = settleBlanks(digits ? drawn : narrow(drawn, legend), legend);
  const columns = widest(rows);
  checkRagged(rows, legend);

  const tiles = tilesOf(rows, columns, legend.wall);
  const marks = findMarks(rows, (column, row) => row * columns + column, legend.ends);
  if (!hasFloorSign(rows)) closeOutside(tiles, marks, rows);
  const notes: Phrase[] = [];
  if (digits && !isFramed(tiles)) notes.push(say.reading.oneIsWall());
  const spaceAround =
    rows.some(({ text }) => text.length > columns) || block.every(({ text }) => text[0] === ' ');
  if (spaceAround && !hasFloorSign(rows) && !isFramed(tiles)) {
    notes.push(say.reading.spacesAround());
  }
  if (legend.walls === '1' && rows.some(({ text }) => /[23]/.test(text))) {
    notes.push(say.reading.digitEnds());
  }
  return readTiles(tiles, marks, notes);
}

function withoutSpaces(text: string): string {
  const step = plainStep(text, ' ');
  return step > 0 ? thinned(text.trim(), step) : text.replace(/\s/g, '');
}

/** Where every tile is two characters wide, as `# ` or as `##`, keeps one of them. */
function narrow(rows: TextLine[], { wall }: Legend): TextLine[] {
  if (rows.every(({ text }) => /^(?:. )*.?$/.test(text)))
    return rewrite(rows, (text) => thinned(text, 2));
  if (!rows.every(({ text }) => isDoubled(text, wall))) return rows;
  return rewrite(rows, (text) => thinned(text, 2, 1));
}

/** True where each pair of characters is one sign twice, or a space and any sign but a wall. */
function isDoubled(text: string, wall: SignSet): boolean {
  for (let at = 0; at < text.length; at += 2) {
    const left = text.charCodeAt(at);
    const right = at + 1 < text.length ? text.charCodeAt(at + 1) : SPACE;
    if (left === right) continue;
    if (Math.min(left, right) !== SPACE || wall[Math.max(left, right)]) return false;
  }
  return true;
}

/** Drops the blank lines among the rows, but for those that are a row of floor. */
function settleBlanks(rows: readonly TextLine[], legend: Legend): TextLine[] {
  const written = rows.filter((row) => !isBlank(row));
  if (written.length === rows.length) return written;
  const width = widest(written);
  const doubleSpaced = rows.every((row, at) => at === 0 || isBlank(row) || isBlank(rows[at - 1]));
  if (doubleSpaced && written.length > 2 && !isBlank(rows[0])) return written;
  const walledIn = written.filter(({ text }) => !legend.walls.includes(text[0])).length <= 2;
  const spaceIsFloor = !hasFloorSign(written);
  let above = rows[0];
  return rows.filter((row, at) => {
    if (isBlank(row)) {
      if (spaceIsFloor && row.text.length === width) return true;
      if (!spaceIsFloor || (walledIn && isSolid(rows[0], legend))) return false;
      throw lineError(row, say.reading.blankRow());
    }
    if (
      at > 2 &&
      at < rows.length - 2 &&
      isBlank(rows[at - 1]) &&
      isSolid(above, legend) &&
      isSolid(row, legend)
    ) {
      throw secondMaze(row);
    }
    above = row;
    return true;
  });
}

/** True where floor is written with a sign of its own and never as a space. */
function hasFloorSign(rows: readonly TextLine[]): boolean {
  return (
    rows.some(({ text }) => /[.0·░□⬜_-]/.test(text)) &&
    !rows.some(({ text }) => text.trimEnd().includes(' '))
  );
}

/** Rows may differ in length only where stripped trailing spaces explain it. */
function checkRagged(rows: readonly TextLine[], legend: Legend): void {
  const width = widthOf(rows[0]);
  const uneven = rows.filter((row) => widthOf(row) !== width);
  if (uneven.length === 0) return;
  if (hasFloorSign(rows)) {
    const [odd, usual] =
      uneven.length > rows.length / 2 ? [rows[0], uneven[0]] : [uneven[0], rows[0]];
    throw lineError(odd, say.reading.raggedRow(widthOf(odd), usual.number, widthOf(usual)));
  }
  const lidded = [rows[0], rows.at(-1)!].every(
    (row) => widthOf(row) === width && isSolid(row, legend),
  );
  if (lidded && uneven.length > 1 && !rows.some(({ text }) => text.trimEnd().includes('  '))) {
    throw lineError(uneven[0], say.reading.squeezedRow());
  }
}

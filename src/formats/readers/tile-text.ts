import { dedent, findBlock, secondMaze } from './block.ts';
import { findMarks, type Reading } from './ends.ts';
import { chooseLegend, type Legend } from './legends.ts';
import { expandTabs, isBlank, lineError, rewrite, widest, widthOf, type Line } from './lines.ts';
import { isSolid } from './signs.ts';
import { isFramed, readTiles, tilesOf } from './tiles.ts';

/** Reads rows of wall and floor signs, one or two characters a tile. */
export function readTileText(lines: readonly Line[]): Reading {
  const legend = chooseLegend(lines);
  const block = rewrite(findBlock(lines, legend), (text) => text.toUpperCase());
  const digits = legend.walls === '1' && block.some(({ text }) => text.includes('0'));
  const drawn = digits
    ? rewrite(block, (text) => text.replace(/\s/g, ''))
    : dedent(expandTabs(block));
  const rows = settleBlanks(digits ? drawn : narrow(drawn, legend), legend);
  const columns = widest(rows);
  checkRagged(rows, legend);

  const tiles = tilesOf(rows, columns, legend.walls);
  const marks = findMarks(rows, (column, row) => row * columns + column, legend.ends);
  const notes: string[] = [];
  if (digits && !isFramed(tiles)) notes.push('1 was read as wall and 0 as floor.');
  const spaceAround =
    rows.some(({ text }) => text.length > columns) || block.every(({ text }) => text[0] === ' ');
  if (spaceAround && !hasFloorSign(rows) && !isFramed(tiles)) {
    notes.push('The spaces around the maze were not read as floor.');
  }
  if (legend.walls === '1' && rows.some(({ text }) => /[23]/.test(text))) {
    notes.push('2 was read as the start and 3 as the goal.');
  }
  return readTiles(tiles, marks, notes);
}

/** Where every tile is two characters wide, as `# ` or as `##`, keeps one of them. */
function narrow(rows: Line[], { walls }: Legend): Line[] {
  const everyPair = (fits: (left: string, right: string) => boolean): boolean =>
    rows.every(({ text }) => {
      for (let at = 0; at < text.length; at += 2)
        if (!fits(text[at], text[at + 1] ?? ' ')) return false;
      return true;
    });
  const padded = (sign: string, beside: string): boolean => beside === ' ' && !walls.includes(sign);
  const wide =
    everyPair((_, right) => right === ' ') ||
    everyPair((left, right) => left === right || padded(left, right) || padded(right, left));
  if (!wide) return rows;
  return rewrite(rows, (text) => {
    const signs: string[] = [];
    for (let at = 0; at < text.length; at += 2)
      signs.push(text[at] === ' ' ? (text[at + 1] ?? ' ') : text[at]);
    return signs.join('');
  });
}

/** Drops the blank lines among the rows, but for those that are a row of floor. */
function settleBlanks(rows: readonly Line[], legend: Legend): Line[] {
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
      throw lineError(
        row,
        'this blank line may be a row of floor: remove it, or write floor as "."',
      );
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
function hasFloorSign(rows: readonly Line[]): boolean {
  return (
    rows.some(({ text }) => /[.0·░□⬜]/.test(text)) &&
    !rows.some(({ text }) => text.trimEnd().includes(' '))
  );
}

/** Rows may differ in length only where stripped trailing spaces explain it. */
function checkRagged(rows: readonly Line[], legend: Legend): void {
  const width = widthOf(rows[0]);
  const uneven = rows.filter((row) => widthOf(row) !== width);
  if (uneven.length === 0) return;
  if (hasFloorSign(rows)) {
    const [odd, usual] =
      uneven.length > rows.length / 2 ? [rows[0], uneven[0]] : [uneven[0], rows[0]];
    const lengths = `${widthOf(odd)} tiles, but line ${usual.number} has ${widthOf(usual)}`;
    throw lineError(odd, `this row has ${lengths}`);
  }
  const lidded = [rows[0], rows.at(-1)!].every(
    (row) => widthOf(row) === width && isSolid(row, legend),
  );
  if (lidded && uneven.length > 1 && !rows.some(({ text }) => text.trimEnd().includes('  '))) {
    throw lineError(
      uneven[0],
      'this row is short, as if runs of spaces were lost: copy the maze from a file or a code block',
    );
  }
}

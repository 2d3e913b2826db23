import { InputError, quote } from '../../../core/errors.ts';
import { TERRAINS } from '../../../core/terrain.ts';
import { say } from '../../../messages/phrase.ts';
import { checkSize, type Reading } from '../ends.ts';
import { isBlank, lineError, rewrite, type TextLine } from './lines.ts';
import { signSet } from './signs.ts';
import { readCostTiles, readTiles, tilesOf } from '../tiles.ts';

const BLOCKED = '@OTW';
const FOREIGN = /[^.GS@OTW]/;

export function isMovingAi(lines: readonly TextLine[]): boolean {
  return headerEnd(lines) >= 0 && lines.some(({ text }) => /^\s*type\s+octile/i.test(text));
}

/**
 * Reads a `.map` of the Moving AI benchmarks, where G and S are kinds of ground, not ends. The
 * benchmarks let swamp cost no more than ground, so it is terrain only `withCosts`.
 */
export function readMovingAi(lines: readonly TextLine[], withCosts = false): Reading {
  const end = headerEnd(lines);
  const [columns, rows] = ['width', 'height'].map((name) => {
    const pattern = new RegExp(`^\\s*${name}\\s+\\d+\\s*$`, 'i');
    const line = lines.slice(0, end).find(({ text }) => pattern.test(text));
    if (!line) throw lineError(lines[end], say.reading.noHeader(name));
    return Number(line.text.replace(/\D/g, ''));
  });
  checkSize(columns, rows);
  const written = lines.slice(end + 1).filter((line) => !isBlank(line));
  const body = rewrite(written.slice(0, rows + 1), (text) => text.trim().toUpperCase());
  const extra = body
    .splice(rows)
    .find(({ text }) => text.length === columns && !FOREIGN.test(text));
  if (extra) throw lineError(extra, say.reading.longMap(rows));
  for (const line of body) {
    const foreign = FOREIGN.exec(line.text);
    if (foreign) throw lineError(line, say.reading.foreignTile(quote(foreign[0])));
    if (line.text.length !== columns) {
      throw lineError(line, say.reading.mapRow(line.text.length, columns));
    }
  }
  if (body.length < rows) {
    throw new InputError(say.reading.shortMap(body.length, rows));
  }
  const tiles = tilesOf(body, columns, signSet(BLOCKED));
  if (!withCosts) return readTiles(tiles);
  const isSwamp = (tile: number): boolean =>
    body[Math.floor(tile / columns)].text[tile % columns] === 'S';
  const costs = new Uint16Array(tiles.floor).map((floor, tile) =>
    isSwamp(tile) ? TERRAINS.swamp : floor,
  );
  return readCostTiles(columns, costs);
}

function headerEnd(lines: readonly TextLine[]): number {
  return lines.findIndex(({ text }) => /^\s*map\s*$/i.test(text));
}

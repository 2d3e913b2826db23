import { InputError, quote } from '../../../../core/errors.ts';
import { TERRAINS } from '../../../../core/terrain.ts';
import { say } from '../../../../messages/phrase.ts';
import { checkSize, type Reading } from '../../ends.ts';
import { readCostTiles, tilesOf } from '../../tiles.ts';
import type { Key } from '../legend/key.ts';
import { isGiven } from '../legend/roles.ts';
import { isBlank, lineError, rewrite, widest, type TextLine } from '../lines.ts';
import { signSet } from '../signs.ts';
import { readSigns } from '../tile-text.ts';

/** G and S are kinds of ground, not ends. */
const MEANINGS = { wall: '@OTW', floor: '.GS' };
const FOREIGN = /[^.GS@OTW]/;

/** Reads a `.map` of the Moving AI benchmarks, or its tiles under any header that gives their size. */
export function readMovingAi(lines: readonly TextLine[], key: Key): Reading | undefined {
  const body = mapIn(lines, isGiven(key.given)) ?? tilesUnderHeader(lines);
  return body && readSigns(body, key, { meanings: MEANINGS });
}

/** The benchmarks let swamp cost no more than ground, so it is terrain only where costs are asked for. */
export function readMovingAiCosts(lines: readonly TextLine[]): Reading | undefined {
  const body = mapIn(lines, false) ?? tilesUnderHeader(lines);
  if (!body) return undefined;
  const { columns, floor } = tilesOf(body, widest(body), signSet(MEANINGS.wall));
  const isSwamp = (tile: number): boolean =>
    body[Math.floor(tile / columns)].text[tile % columns] === 'S';
  const costs = new Uint16Array(floor).map((cost, tile) => (isSwamp(tile) ? TERRAINS.swamp : cost));
  return readCostTiles(columns, costs);
}

function mapIn(lines: readonly TextLine[], takesAnySign: boolean): TextLine[] | undefined {
  const end = lines.findIndex(({ text }) => /^\s*map\s*$/i.test(text));
  if (end < 0 || !lines.some(({ text }) => /^\s*type\s+octile/i.test(text))) return undefined;
  const [columns, rows] = ['width', 'height'].map((name) => {
    const size = sizeIn(lines.slice(0, end), name);
    if (size === undefined) throw lineError(lines[end], say.reading.noHeader(name));
    return size;
  });
  checkSize(columns, rows);
  const written = lines.slice(end + 1).filter((line) => !isBlank(line));
  const body = bare(written.slice(0, rows + 1));
  const extra = body
    .splice(rows)
    .find(({ text }) => text.length === columns && !FOREIGN.test(text));
  if (extra) throw lineError(extra, say.reading.longMap(rows));
  for (const line of body) {
    const foreign = !takesAnySign && FOREIGN.exec(line.text);
    if (foreign) throw lineError(line, say.reading.foreignTile(quote(foreign[0])));
    if (line.text.length !== columns) {
      throw lineError(line, say.reading.mapRow(line.text.length, columns));
    }
  }
  if (body.length < rows) throw new InputError(say.reading.shortMap(body.length, rows));
  return body;
}

/** Without the benchmarks' own header, an S or a G may be an end, and so may a lone T. */
function tilesUnderHeader(lines: readonly TextLine[]): TextLine[] | undefined {
  const header = lines.slice(0, 12);
  const [columns, rows] = ['width', 'height'].map((name) => sizeIn(header, name));
  if (!columns || !rows) return undefined;
  const body = bare(lines).filter(({ text }) => text.length === columns && /^[.@OTW]+$/.test(text));
  const isBlocked = body.filter(({ text }) => /[@T]/.test(text)).length > 1;
  return body.length === rows && isBlocked ? body : undefined;
}

function sizeIn(header: readonly TextLine[], name: string): number | undefined {
  const pattern = new RegExp(`^\\s*${name}[\\s=:]+\\d+\\s*$`, 'i');
  const line = header.find(({ text }) => pattern.test(text));
  return line && Number(line.text.replace(/\D/g, ''));
}

function bare(lines: readonly TextLine[]): TextLine[] {
  return rewrite(lines, (text) => text.trim().toUpperCase());
}

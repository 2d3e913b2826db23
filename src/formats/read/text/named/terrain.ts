// Clew's own text of a maze with terrain. Numbers may mean much else, so any other text is left alone.
import { isCost, terrainOf } from '../../../../core/terrain.ts';
import { say } from '../../../../messages/phrase.ts';
import { costTileWidth, POSTS, SHADE } from '../../../puzzle-signs.ts';
import { checkSize, type Marks, type Reading } from '../../ends.ts';
import { readCostTiles } from '../../tiles.ts';
import { dedent } from '../block.ts';
import { Key } from '../legend/key.ts';
import { isBlank, LONGEST_ROW, widthOf, type TextLine } from '../lines.ts';
import { readWalls } from '../walls.ts';

/** What only a drawing of cells with walls between them holds. */
const THIN = `${Object.values(POSTS).join('')}▪\\u2500-\\u257f`;
const WALLS = `${Object.keys(POSTS).join('')}${SHADE}${THIN}`;
const HAS_POSTS = new RegExp(`[${THIN}${SHADE}]`);
const WALL = new RegExp(`^[${WALLS}][█▓─═${SHADE}]*$`);
const FLOOR = /^([.·o*•S@E]?):?([1-9]\d*)?$/;
/** A title has a word and no field of a table, or else no sign of a row. */
const TITLE = new RegExp(`^(?!.*(?:[\\d#.],|,[\\d#.])).*\\p{L}{2}|^[^${WALLS}\\d.·o*•S@E]*$`, 'u');

/** What a tile holds. A wall costs 0, and a tile without a number 1. */
interface Field {
  readonly sign: string;
  readonly cost: number;
  readonly isNumbered?: boolean;
}

export function readTerrain(lines: readonly TextLine[], key = new Key()): Reading | undefined {
  const holds = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));
  if (key.signs || !holds(/[S@]/) || !holds(/[2-9]|1\d/)) return undefined;
  const isThin = lines.some(isPosted);
  const isRow = isThin ? isPosted : ({ text }: TextLine) => !TITLE.test(text);
  const block = lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
  const tiles = block.length > 0 && tilesIn(dedent(block.filter((line) => !isBlank(line))), isThin);
  if (!tiles) return undefined;
  const cells = isThin
    ? tiles.filter((_, y) => y % 2).map((row) => row.filter((_, x) => x % 2))
    : tiles;
  const columns = cells.reduce((most, row) => Math.max(most, row.length), 0);
  const costs = new Uint16Array(columns * cells.length).fill(1);
  const [starts, goals]: number[][] = [[], []];
  let isNumbered = false;
  for (const [y, row] of cells.entries()) {
    for (let x = 0, cell = y * columns; x < row.length; x++, cell++) {
      const { sign } = row[x];
      costs[cell] = row[x].cost;
      if (sign === 'E') goals.push(cell);
      if (sign !== 'S' && sign !== '@') continue;
      starts.push(cell);
      isNumbered = row[x].isNumbered === true;
    }
  }
  const hasWalls = costs.includes(0);
  const isSure = isThin || hasWalls || isNumbered;
  if (!isSure || starts.length !== 1 || goals.length === 0 || !terrainOf(costs).costs)
    return undefined;
  checkSize(columns, cells.length);
  const marks: Marks = { start: starts[0], goals };
  const notes = [say.costFiles.readAsCosts()];
  if (!isThin || hasWalls) return { ...readCostTiles(columns, costs, marks), notes };
  const isOpen = (x: number, y: number): boolean => tiles[y][x]?.cost !== 0;
  const walls = {
    columns,
    rows: cells.length,
    isOpenAbove: (column: number, row: number) => isOpen(2 * column + 1, 2 * row),
    isOpenBefore: (column: number, row: number) => isOpen(2 * column, 2 * row + 1),
  };
  return { ...readWalls(walls, marks, notes), costs };
}

function isPosted({ text }: TextLine): boolean {
  return HAS_POSTS.test(text) && !TITLE.test(text);
}

/** The rows of tiles, if each holds what may stand in its place. */
function tilesIn(lines: readonly TextLine[], isThin: boolean): Field[][] | undefined {
  if (isThin && lines.length % 2 === 0) return undefined;
  const split = splitterOf(lines, isThin);
  const known = new Map<string, Field | undefined>();
  const rows: Field[][] = [];
  for (const [y, line] of lines.entries()) {
    if (widthOf(line) > LONGEST_ROW) return undefined;
    const row: Field[] = [];
    for (const text of split(line.text.trimEnd())) {
      const field = known.get(text) ?? known.set(text, fieldOf(text.trim())).get(text);
      if (!field || !fits(field, isThin, row.length % 2 === 1 && y % 2 === 1)) return undefined;
      row.push(field);
    }
    if (!isThin && row.length !== (rows[0] ?? row).length) return undefined;
    checkSize(
      Math.max(2, row.length >> Number(isThin)),
      Math.max(1, lines.length >> Number(isThin)),
    );
    rows.push(row);
  }
  return rows;
}

/** Where the start is `@`, the longest cost sets the width of all tiles. Otherwise each is a field of a table. */
function splitterOf(lines: readonly TextLine[], isThin: boolean): (text: string) => string[] {
  if (!lines.some(({ text }) => text.includes('@'))) return (text) => text.split(/[,;\t]/);
  const digits = [5, 4, 3, 2].find((count) => {
    const number = new RegExp(`\\d{${count}}`);
    return lines.some(({ text }) => number.test(text));
  });
  const tile = new RegExp(`.{1,${costTileWidth(digits ?? 1, isThin)}}`, 'g');
  return (text) => text.match(tile)!;
}

function fieldOf(text: string): Field | undefined {
  if (WALL.test(text)) return { sign: text[0], cost: 0 };
  const [, sign, number] = FLOOR.exec(text) ?? [];
  const cost = Number(number ?? 1);
  // A bare 1 is never written, and is the usual sign for a wall.
  if (sign === undefined || text === '1' || !isCost(cost)) return undefined;
  return { sign, cost, isNumbered: number !== undefined };
}

function fits({ sign, cost, isNumbered }: Field, isThin: boolean, isCell: boolean): boolean {
  if (!isThin) return sign !== '' || cost > 1;
  return isCell ? cost > 0 || sign === SHADE : !isNumbered && sign !== 'E';
}

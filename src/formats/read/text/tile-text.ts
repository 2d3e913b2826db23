import { checkSize, findMarks, type Reading } from '../ends.ts';
import { readTiles } from '../tiles.ts';
import { findBlock, noMaze } from './block.ts';
import { takeCensus, tileMapOf } from './legend/census.ts';
import { doorsOf, withDoors } from './legend/doors.ts';
import type { Key } from './legend/key.ts';
import { Legend } from './legend/legend.ts';
import { applyMeanings, settleTiles } from './legend/settle.ts';
import { surveyTiles } from './legend/survey.ts';
import { rewrite, widest, type TextLine } from './lines.ts';
import { checkMargin } from './margin.ts';
import { DIALECTS, type Dialect } from './named/dialects.ts';
import { closeOutside } from './outside.ts';
import { hasFloorSign, tileRowsOf } from './tile-rows.ts';

const BEYOND_ONE_CHARACTER = /[\ud800-\udbff][\udc00-\udfff]/g;

/** Reads rows of wall and floor signs, among other text. */
export function readTileText(text: readonly TextLine[], key: Key): Reading {
  const lines = rewrite(text, (line) =>
    line.replace(BEYOND_ONE_CHARACTER, (sign) => key.shorten(sign)),
  );
  const survey = surveyTiles(lines, key);
  const block = findBlock(lines, survey);
  const rows = tileRowsOf(block, survey);
  const reading = readSigns(rows, key);
  const { marks } = reading;
  // With no wall or only one row, nothing but its ends shows a text to be a maze.
  const isBare = rows.length < 2 || !reading.signs?.some(({ role }) => role === 'wall');
  if (isBare && (marks.start === undefined || marks.goals.length === 0)) throw noMaze();
  if (!hasFloorSign(rows)) checkMargin(reading, block, rows);
  return reading;
}

/** Reads rows that are the maze and nothing else, a character a tile. */
export function readSigns(rows: readonly TextLine[], key: Key, named?: Dialect): Reading {
  const columns = widest(rows);
  checkSize(columns, rows.length);
  const census = takeCensus(rows, columns);
  const legend = new Legend(census, key);
  const present = census.tallies.map(({ sign }) => sign.toUpperCase()).join('');
  const dialect = named ?? DIALECTS.find(({ fits }) => fits?.(present));
  applyMeanings(legend, dialect?.meanings ?? {});
  settleTiles(legend);
  const signs = legend.close();

  const walls = legend.having('wall');
  const tiles = tileMapOf(census, (tally) => !walls.includes(tally));
  const found = findMarks(rows, (column, row) => row * columns + column, [
    legend.signsFor('start'),
    legend.signsFor('goal'),
  ]);
  const doors = doorsOf(census).filter(({ tile }) => tiles.floor[tile]);
  const marks = withDoors(found, doors, (tile) => tile);
  if (!hasFloorSign(rows)) closeOutside(tiles, marks, rows);
  const reading = { ...readTiles(tiles, marks, legend.notes), signs };
  return dialect?.ignoresGaps ? { ...reading, gaps: [] } : reading;
}

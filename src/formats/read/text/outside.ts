import { clamp } from '../../../core/grid/geometry.ts';
import { say } from '../../../messages/phrase.ts';
import type { Marks } from '../ends.ts';
import { lineError, type TextLine } from './lines.ts';
import { cropToWalls, hasOuterWall, type TileMap } from '../tiles.ts';

/**
 * People write a start or goal beside its gap in the outer wall, and the spaces that they need for
 * that would be a way round the maze. This leaves only those that lead straight out of a gap.
 */
export function closeOutside(
  tiles: TileMap,
  { start, goals, pieces = [] }: Marks,
  lines: readonly TextLine[],
): void {
  const inner = cropToWalls(tiles);
  if (!inner || Math.min(inner.columns, inner.rows) < 3 || !hasOuterWall(inner)) return;
  const { columns, floor } = tiles;
  const nearestInside = (tile: number): number =>
    clamp(Math.floor(tile / columns), inner.top, inner.top + inner.rows - 1) * columns +
    clamp(tile % columns, inner.left, inner.left + inner.columns - 1);
  const ends = start === undefined ? goals : [start, ...goals];
  const marked = [...ends, ...pieces.map(({ cell }) => cell)];
  if (marked.every((tile) => nearestInside(tile) === tile)) return;
  for (let tile = 0; tile < floor.length; tile++) floor[tile] = floor[nearestInside(tile)];
  const stray = marked.find((tile) => !floor[tile]);
  if (stray !== undefined) {
    const line = lines[Math.floor(stray / columns)];
    throw lineError(line, say.reading.endOutside());
  }
}

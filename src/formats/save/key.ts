import { strToU8 } from 'fflate';
import type { Maze } from '../../core/maze.ts';
import { atOnce, type Sliced } from '../../core/slices.ts';
import { unlessMap, type ViewId } from '../../game/views.ts';
import { checksum, slicedChecksum } from '../encoding/checksum.ts';
import { writeLink } from '../link.ts';
import { packPuzzle } from '../maze/puzzle.ts';

const LONGEST_KEY = 100;

/** What a maze's record is stored under: its link or, without a recipe, a checksum of its walls; then its view. */
export function mazeKey(maze: Maze, view?: ViewId): string {
  return keyInView(atOnce(keyOnMap(maze)), view);
}

export function keyInView(mapKey: string, view?: ViewId): string {
  return unlessMap(view) ? `${mapKey}&view=${view}` : mapKey;
}

export function* keyOnMap(maze: Maze): Sliced<string> {
  const { grid, passages, start, goals, costs, puzzle, recipe } = maze;
  if (recipe) return shortKey(writeLink(recipe));
  const { shape, columns, rows } = grid.plan;
  const ends = strToU8([start, ...goals].join() + packPuzzle(puzzle));
  const sum = yield* slicedChecksum(passages, ends, ...(costs ? [costs] : []));
  return `${shape}-${columns}x${rows}-${sum}`;
}

/** A link that is long, as with a drawn mask, is cut and ends in the checksum of the whole. */
export function shortKey(link: string): string {
  return link.length <= LONGEST_KEY ? link : `${link.slice(0, 80)}~${checksum(strToU8(link))}`;
}

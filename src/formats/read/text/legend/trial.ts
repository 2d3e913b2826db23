// The maze that a drawing would be if one sign were its wall, and what can be said of that maze.

import { gapsIn, type TileMap } from '../../tiles.ts';
import { regionsOf, tileMapOf, type Census, type Tally } from './census.ts';

export interface Trial {
  /** Counts: tiles of floor, signs that stand alone, and gaps in the border. */
  readonly floor: number;
  readonly marks: number;
  readonly gaps: number;
  /** The share of the floor that is in its largest region. */
  readonly largest: number;
  /** Whether a way joins the marks or, without two marks, opposite corners. Unknown if those are walls. */
  readonly joinsEnds?: boolean;
  /** Whether a way leads in at one gap and out at another. */
  readonly joinsGaps: boolean;
  /** True where most of the floor is in one piece. */
  readonly isWhole: boolean;
  /** True where little of the floor is wider than a corridor. */
  readonly isNarrow: boolean;
  /** True where such corridors fill the inside, as those of a maze do. */
  readonly isWinding: boolean;
}

const WHOLE = 0.8;
const MOST_WIDE = 0.25;
const LEAST_FILLED = 0.45;
/** In a smaller inside, a tile or two of floor would count as filling it. */
const LEAST_INSIDE = 9;

export function tryAsWall(census: Census, wall: Tally): Trial {
  const map = tileMapOf(census, (tally) => tally !== wall);
  const { of, sizes } = regionsOf(map);
  const floor = census.tiles.length - wall.count;
  const inside = Math.max(LEAST_INSIDE, census.tiles.length - census.border.length);
  const marks = census.tallies.filter((tally) => tally.count === 1 && tally !== wall);
  const ends = marks.length > 1 ? marks.map(({ first }) => first) : [0, of.length - 1];
  const gaps = gapsIn(map);
  const joinsTwo = (tiles: readonly number[]): boolean =>
    new Set(tiles.map((tile) => of[tile])).size < tiles.length;
  const largest = sizes.reduce((most, size) => Math.max(most, size)) / floor;
  const isNarrow = squaresIn(map) / floor < MOST_WIDE;
  return {
    floor,
    marks: marks.length,
    gaps: gaps.length,
    largest,
    joinsEnds: ends.every((tile) => map.floor[tile]) ? joinsTwo(ends) : undefined,
    joinsGaps: joinsTwo(gaps),
    isWhole: largest > WHOLE,
    isNarrow,
    isWinding: isNarrow && floor / inside > LEAST_FILLED,
  };
}

/** The fewest tiles of corridor that are a maze rather than an obstacle. Ends make fewer enough. */
export const LEAST_CORRIDOR = { withEnds: 7, alone: 17 };

/** How many squares of four tiles are all floor. */
function squaresIn({ columns, floor }: TileMap): number {
  let count = 0;
  for (let tile = columns + 1; tile < floor.length; tile++) {
    if (tile % columns === 0) continue;
    count += floor[tile] & floor[tile - 1] & floor[tile - columns] & floor[tile - columns - 1];
  }
  return count;
}

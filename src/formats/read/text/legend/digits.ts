// Whether 1 or 0 is the wall. It is 1, unless the drawing makes a maze only the other way round.

import type { Census, Tally } from './census.ts';
import { hasInnerFrame, isFrame } from './frame.ts';
import { LEAST_CORRIDOR, tryAsWall, type Trial } from './trial.ts';

type Wall = 'one' | 'zero' | 'perhaps zero';

/** A maze's floor takes more of its tiles than this. Obstacles in a field take fewer. */
const USUAL_FLOOR = 0.4;
/** With fewer tiles, the walls of any maze may happen to look like one too. */
const LEAST_TILES = { framed: 15, open: 16, mostlyZero: 25 };

export function wallAmongDigits(census: Census, one: Tally, zero: Tally): Wall {
  const { length } = census.tiles;
  const hasRoom = zero.count > USUAL_FLOOR * length;
  const isFramedByOne = isFrame(census, one);
  // The usual file needs no trials, which are slow on a large one.
  if (isFramedByOne && hasRoom && one.framing >= census.border.length - 2) return 'one';

  const [byOne, byZero] = [tryAsWall(census, one), tryAsWall(census, zero)];
  if (isFramedByOne && !isOuterCorridor(byOne, byZero)) {
    const isField = !hasRoom && isInPockets(byOne) && byZero.largest > 0.9;
    return isField ? 'perhaps zero' : 'one';
  }
  if (isFrame(census, zero) && !isOuterCorridor(byZero, byOne))
    return withinZeros(census, one, byZero);
  if (isSolved(byOne, byZero)) return 'one';

  const leastTiles = one.count < zero.count ? LEAST_TILES.mostlyZero : LEAST_TILES.open;
  const isBetter = byZero.isWhole && byOne.largest < 0.6 && length >= leastTiles;
  // The walls of any maze without a solution may join its marks, so that alone is no evidence.
  if (byOne.marks > 1) return isBetter && byZero.joinsEnds ? 'perhaps zero' : 'one';
  const isTrail =
    byZero.joinsGaps &&
    byZero.largest === 1 &&
    byOne.joinsEnds === undefined &&
    length >= LEAST_TILES.open;
  return isBetter || isTrail || byZero.joinsEnds ? 'perhaps zero' : 'one';
}

/** Zeros all round are the outer wall of a maze, or else the margin round one. */
function withinZeros(census: Census, one: Tally, byZero: Trial): Wall {
  const { floor, marks, gaps, largest, joinsEnds, joinsGaps, isWinding } = byZero;
  const hasEnds = joinsEnds === true || gaps > 1;
  const hasCorridors = isWinding && floor >= LEAST_CORRIDOR[hasEnds ? 'withEnds' : 'alone'];
  if (!byZero.isWhole || joinsEnds === false)
    return hasCorridors && largest > 0.4 ? 'perhaps zero' : 'one';
  if (!hasCorridors)
    return hasEnds && census.tiles.length >= LEAST_TILES.framed ? 'perhaps zero' : 'one';
  const hasIdleGaps = gaps > 0 && marks === 0 && !joinsGaps;
  return hasIdleGaps || hasInnerFrame(census, one) ? 'perhaps zero' : 'zero';
}

/** True where a way joins the ends, or else runs from gap to gap through what is plainly a maze. */
function isSolved({ joinsEnds, joinsGaps, isWhole, isNarrow }: Trial, rival: Trial): boolean {
  return joinsEnds || (joinsGaps && isWhole && (isNarrow || !rival.joinsEnds));
}

/**
 * True where a frame is rather the outer corridor of a maze without one: it is all of a piece, and what
 * would be its doors are the ends of walls, too many and leading nowhere.
 */
function isOuterCorridor(asWall: Trial, asFloor: Trial): boolean {
  return asWall.gaps > 2 && asWall.marks === 0 && !asWall.joinsGaps && asFloor.largest === 1;
}

/** True where the floor is in small parts. Marks excuse a few of them, as a maze without a solution. */
function isInPockets({ largest, floor, marks, joinsEnds, joinsGaps }: Trial): boolean {
  if (joinsEnds || largest === 1) return false;
  if (largest < 0.3 && floor >= LEAST_CORRIDOR.withEnds) return true;
  return marks === 0 && !joinsGaps && largest * floor < LEAST_CORRIDOR.withEnds / 2;
}

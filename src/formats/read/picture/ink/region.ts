// What some walls enclose. A ball too large for the corridors is rolled round them: all that it
// cannot touch is inside, so the region follows a concave outline and spans the gaps in it.
import { greatest } from '../../../../core/collections/extremes.ts';
import { between, grow, type Box, type Point } from '../../../../core/grid/geometry.ts';
import { atLeast, distancesTo, middleOfBand, STEP, widthAt } from '../../../masks/distance.ts';
import {
  apart,
  blank,
  boxRound,
  longSide,
  shortSide,
  cropped,
  dotAt,
  forEachWithin,
  inReadingOrder,
  middleOf,
  times,
  setDots,
  uncropped,
  type Mask,
} from '../../../masks/mask.ts';
import { pieceAt, piecesOf, setPieces, type Piece } from '../../../masks/pieces.ts';
import type { Gap } from './sight.ts';

/** In widths of a corridor. An opening narrower than `BREAK` is a flaw in a wall. */
const BALL_RADIUS = 1.05;
export const BREAK = 0.3;
const WIDEST_GAP = 5;
/** A figure with more gaps is no maze with a wide one. */
const MOST_GAPS = 4;

/** In dots. */
export interface Region {
  readonly inside: Mask;
  readonly gaps: readonly Gap[];
  /** The area of the largest stretch of floor, in squares as wide as a corridor. */
  readonly cells: number;
  /** That stretch as a share of all the floor. */
  readonly joined: number;
  /** The share of the next largest, where a smudge or a mark has cut the floor in two. */
  readonly second: number;
  /** How many stretches are open to the outside. */
  readonly opened: number;
  readonly wallLength: number;
  /** How far the floor keeps from the edges of the box that was searched, on average. */
  readonly inset: number;
}

const NO_FLOOR = { gaps: [], cells: 0, joined: 0, second: 0, opened: 0, wallLength: 1, inset: 0 };

export function regionOf(allWalls: Mask, box: Box, corridor: number, seed: number): Region {
  const radius = Math.ceil(BALL_RADIUS * corridor + 0.5);
  const window = grow(box, radius + 2);
  const walls = cropped(allWalls, window);
  const clearance = distancesTo(walls);
  const { x, y } = middleOf(allWalls, seed);
  const first = dotAt(walls, { x: x - window.left, y: y - window.top });
  const inside = pieceAt(untouched(clearance, radius * STEP, walls), first);
  const roomy = atLeast(clearance, Math.max(1, middleOfBand(BREAK * corridor - 1)), walls);
  for (let dot = 0; dot < roomy.dots.length; dot++) roomy.dots[dot] &= inside.dots[dot];

  const stretches = piecesOf(roomy, 'sides').map((piece) =>
    floorOf(piece, inside, clearance, corridor),
  );
  // The bays of the outline are open for much of their size, and are no part of the maze.
  const isBay = ({ area, mouth }: Floor): boolean => area < 1.7 * corridor * mouth.length;
  setPieces(inside, stretches.filter(isBay), 0);
  const floors = stretches.filter((floor) => floor.area >= 0.3 * corridor ** 2 && !isBay(floor));
  const main = greatest(floors, ({ area }) => area);
  if (!main) return { ...NO_FLOOR, inside: uncropped(inside, window, allWalls) };

  const gapsOf = ({ mouth }: Floor): Gap[] => gapsAlong(mouth, walls, clearance, corridor);
  const gaps = gapsOf(main);
  // A maze with no way through has its other gap on another stretch.
  const others = floors.filter((floor) => floor !== main && floor.area > main.area / 25);
  if (gaps.length < 2) gaps.push(...others.flatMap(gapsOf));
  spanWideGap(gaps, inside, clearance, corridor);
  const total = floors.reduce((sum, { area }) => sum + area, 0);
  const placed = ({ x, y }: Point): Point => ({ x: x + window.left, y: y + window.top });
  return {
    inside: uncropped(inside, window, allWalls),
    gaps: gaps.map((gap) => ({ ...gap, centre: placed(gap.centre) })),
    cells: main.area / corridor ** 2,
    inset: (girth(box) - girth(boxRound(floors))) / 4,
    opened: floors.filter(({ mouth }) => mouth.length > 0).length,
    wallLength: wallLengthIn(walls, inside),
    joined: main.area / total,
    second: (greatest(others, ({ area }) => area)?.area ?? 0) / total,
  };
}

/**
 * The ball sinks into a wide gap as far as the wall behind it, and leaves two mouths that face
 * each other. They become one gap, and the floor between them a part of the inside.
 */
function spanWideGap(gaps: Gap[], inside: Mask, clearance: Uint16Array, corridor: number): void {
  const stepsTo = (one: Gap, other: Gap): Point[] =>
    Array.from({ length: 33 }, (_, step) => between(one.centre, other.centre, step / 32));
  const face = (one: Gap, other: Gap): boolean =>
    apart(one.centre, other.centre) < WIDEST_GAP * corridor &&
    stepsTo(one, other).every((at) => widthAt(clearance[dotAt(inside, at)]) > corridor / 2);
  for (let at = gaps.length > MOST_GAPS ? 0 : gaps.length - 1; at > 0; at--) {
    const twin = gaps.slice(0, at).findIndex((other) => face(gaps[at], other));
    if (twin < 0) continue;
    const [one, [other]] = [gaps[twin], gaps.splice(at, 1)];
    for (const step of stepsTo(one, other)) {
      forEachWithin(inside, step, corridor / 2, (dot) => (inside.dots[dot] = 1));
    }
    gaps[twin] = { ...one, centre: between(one.centre, other.centre, 0.5) };
  }
}

/** In the order of reading. */
export function gapsInPixels(gaps: readonly Gap[], scale: number): Gap[] {
  return gaps
    .map(({ centre, width }) => ({ centre: times(centre, scale), width: width * scale }))
    .sort(inReadingOrder);
}

const girth = (box: Box): number => longSide(box) + shortSide(box);

function untouched(clearance: Uint16Array, radius: number, walls: Mask): Mask {
  const free = atLeast(clearance, radius + 1, walls);
  return atLeast(distancesTo(pieceAt(free, 0)), radius + 1, walls);
}

/** The length of the walls' edges, across and down. */
function wallLengthIn({ width, dots }: Mask, inside: Mask): number {
  let length = 0;
  for (let dot = width; dot < dots.length; dot++) {
    if (dots[dot] & inside.dots[dot]) length += 2 - dots[dot - 1] - dots[dot - width];
  }
  return length;
}

interface Floor extends Piece {
  /** Without the middles of halls, such as the hole of a ring. */
  readonly area: number;
  /** The dots that border on the outside. */
  readonly mouth: readonly number[];
}

function floorOf(piece: Piece, inside: Mask, clearance: Uint16Array, corridor: number): Floor {
  const { width, dots } = inside;
  const hall = middleOfBand(2 * corridor);
  const mouth: number[] = [];
  let area = 0;
  for (let at = 0; at < piece.dots.length; at++) {
    const dot = piece.dots[at];
    if (clearance[dot] < hall) area++;
    if (!(dots[dot - 1] & dots[dot + 1] & dots[dot - width] & dots[dot + width])) mouth.push(dot);
  }
  return { ...piece, area, mouth };
}

function gapsAlong(
  mouth: readonly number[],
  walls: Mask,
  clearance: Uint16Array,
  corridor: number,
): Gap[] {
  const rim = blank(walls);
  setDots(rim, mouth, 1);
  const openings = piecesOf(rim, 'corners')
    .map(({ dots }) => greatest(dots, (dot) => clearance[dot])!)
    .map((dot) => ({ centre: middleOf(walls, dot), width: widthAt(clearance[dot]) }))
    .sort((one, other) => other.width - one.width)
    .slice(0, 200);
  // The end of an inner wall may stand in a wide gap.
  const isBeside = (one: Gap, other: Gap): boolean =>
    apart(one.centre, other.centre) < (one.width + other.width) / 2 + 0.6 * corridor;
  return openings.filter(
    (gap, rank) =>
      gap.width >= 0.4 * openings[0].width &&
      !openings.slice(0, rank).some((wider) => isBeside(gap, wider)),
  );
}

// Marks in the ink of the walls: letters, rings and blobs in a corridor.
import { grow, type Box, type Point } from '../../../../core/grid/geometry.ts';
import { distancesTo, middleOfBand, atLeast } from '../../../masks/distance.ts';
import {
  apart,
  centreOf,
  copyOf,
  dotAt,
  forEachWithin,
  holds,
  longSide,
  middleOf,
  shortSide,
  type Mask,
} from '../../../masks/mask.ts';
import { piecesOf, setPieces, type Piece } from '../../../masks/pieces.ts';
import type { Figure } from './figures.ts';

/** More than these are the maze's own pattern. */
const MOST_BLOTS = 4;
/** A corridor of fewer dots has no room for a mark, and every dot in it counts. */
const LEAST_ROOM = 5;

/** The walls of a figure with its islands, and the boxes of the marks that were taken out of them. */
export function wallsAndBlots(
  figure: Figure,
  paint: readonly Piece[],
): { walls: Mask; blots: Box[] } {
  const { islands, corridor, wall } = figure;
  const walls = copyOf(figure.walls);
  setPieces(walls, islands, 1);
  if (corridor < LEAST_ROOM) return { walls, blots: [] };
  // Crumbs in a row are a wall that has faded.
  const isSpeck = (piece: Piece): boolean => {
    if (longSide(piece) >= corridor / 4 || piece.dots.length >= 0.6 * wall ** 2) return false;
    let near = 0;
    forEachWithin(walls, centreOf(piece), corridor / 4, (dot) => (near += walls.dots[dot]));
    return near <= piece.dots.length;
  };
  const isSign = (piece: Piece): boolean =>
    shortSide(piece) > Math.max(1.6 * wall, corridor / 4) && longSide(piece) < corridor + wall / 2;
  setPieces(walls, islands.filter(isSpeck), 0);
  // The rim of a coloured mark is too dull to be paint.
  const spots = paint.filter(
    (spot) => longSide(spot) < 1.5 * corridor && longSide(spot) > 3 * wall,
  );
  const isRim = (piece: Piece): boolean => spots.some((spot) => holds(grow(spot, 3), piece));
  setPieces(walls, islands.filter(isRim), 0);
  const found = islands.filter((piece) => isSign(piece) && !isRim(piece));
  const signs = found.length > MOST_BLOTS ? [] : found;
  setPieces(walls, signs, 0);
  const blobs = blobsIn(walls, figure);
  for (const blob of blobs) liftBlob(walls, centreOf(blob), corridor);
  return { walls, blots: [...signs, ...blobs.map((blob) => grow(blob, corridor / 3))] };
}

/** The hearts of round patches of ink, far thicker than a wall, that may touch one. */
function blobsIn(walls: Mask, { corridor, wall, box }: Figure): Box[] {
  if (wall > corridor / 4 || corridor < 10) return [];
  // A letter on a blob is closed over first.
  const slit = middleOfBand(corridor / 6);
  const depths = distancesTo(atLeast(distancesTo(walls), slit, walls));
  const hearts = atLeast(depths, slit + middleOfBand(0.62 * corridor), walls);
  const isInked = (heart: Box): boolean => {
    const inner = holds(grow(box, -corridor / 3), heart);
    let balance = 0;
    const weigh = (dot: number): number => (balance += walls.dots[dot] - 0.55);
    forEachWithin(walls, centreOf(heart), corridor / 3, weigh);
    return inner && balance > 0;
  };
  const blobs = piecesOf(hearts, 'corners').filter(isInked);
  return blobs.length > MOST_BLOTS ? [] : blobs.filter((blob) => longSide(blob) < 0.6 * corridor);
}

/** Erases a blob, but for the walls beside it: those run straight on, well past it. */
function liftBlob(walls: Mask, centre: Point, corridor: number): void {
  const before = copyOf(walls);
  const runsOn = (from: Point, turn: number): boolean => {
    const [dx, dy] = [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn)];
    for (let at = from; before.dots[dotAt(walls, at)]; at = { x: at.x + dx, y: at.y + dy }) {
      if (apart(at, centre) > 0.72 * corridor) return true;
    }
    return false;
  };
  const turns = Array.from({ length: 32 }, (_, turn) => turn / 32);
  forEachWithin(walls, centre, 0.62 * corridor, (dot, distance) => {
    const from = middleOf(walls, dot);
    // Only lines that pass the blob by count, not those that cross it.
    const passes = (turn: number): boolean => {
      const angle = Math.atan2(from.y - centre.y, from.x - centre.x) - 2 * Math.PI * turn;
      return distance * Math.abs(Math.sin(angle)) > 0.4 * corridor;
    };
    if (!turns.some((turn) => passes(turn) && runsOn(from, turn))) walls.dots[dot] = 0;
  });
}

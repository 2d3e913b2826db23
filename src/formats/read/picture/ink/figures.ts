// Sorts the pieces of ink into figures that may be mazes, leaving out captions, frames and clip art.
import { grow, type Box } from '../../../../core/grid/geometry.ts';
import { distancesTo, middleOfBand } from '../../../masks/distance.ts';
import {
  boxRound,
  centreOf,
  copyOf,
  holds,
  longSide,
  middleOf,
  setDots,
  shortSide,
  type Mask,
} from '../../../masks/mask.ts';
import {
  edgeLength,
  maskOf,
  piecesOf,
  setPieces,
  shareIn,
  type Piece,
} from '../../../masks/pieces.ts';
import { bodyOf, type Gauge } from './body.ts';
import { hullOf } from './hull.ts';
import { regionOf, type Region } from './region.ts';

const MOST_FIGURES = 12;
const MOST_POOR = 3;
/** A figure less like a maze than this is doubted. */
export const CONVINCING = 0.5;

/** In dots. */
export interface Figure extends Region, Gauge {
  readonly box: Box;
  /** The walls that give the figure its shape. */
  readonly walls: Mask;
  /** The small pieces of ink within it. */
  readonly islands: readonly Piece[];
  /** How much it is like a maze, from 0 to 1. */
  readonly likeness: number;
}

/** Each figure grows from the most intricate piece that is left. */
export function figuresIn(ink: Mask): Figure[] {
  const pieces = piecesOf(ink, 'corners');
  const seeds = pieces
    .filter((piece) => shortSide(piece) >= 3)
    .map((piece) => ({ piece, promise: promiseOf(piece, ink) }))
    .sort((one, other) => other.promise - one.promise)
    .filter(({ promise }, _, [first]) => promise > first.promise / 12);
  const figures: Figure[] = [];
  for (const { piece: seed } of seeds) {
    const good = figures.filter(({ likeness }) => likeness > CONVINCING);
    if (figures.length === MOST_FIGURES || figures.length - good.length === MOST_POOR) break;
    const isTaken = (piece: Piece): boolean =>
      good.some(({ inside }) => inside.dots[piece.dots[0]]);
    if (isTaken(seed) || seeds.slice(0, 50).some(({ piece }) => frames(seed, piece, ink))) continue;
    const rest = pieces.filter((piece) => !isTaken(piece));
    figures.push(figureFrom(seed, rest, ink));
  }
  return figures;
}

/** The walls of a maze spread over a wide box, and unlike a frame they cross its middle. */
function promiseOf(piece: Piece, ink: Mask): number {
  const middle = grow(piece, -0.15 * shortSide(piece));
  return Math.sqrt(1 + edgeLength(piece, ink, middle)) * shortSide(piece);
}

function frames(outer: Piece, inner: Piece, ink: Mask): boolean {
  const encloses = holds(outer, grow(inner, 1)) && longSide(inner) > longSide(outer) / 4;
  return encloses && edgeLength(inner, ink) > edgeLength(outer, ink);
}

function figureFrom(seed: Piece, pieces: readonly Piece[], ink: Mask): Figure {
  const { body, rules, frame, ...gauge } = bodyOf(seed, pieces, ink);
  const figureWith = (more: readonly Piece[]): Figure =>
    figureOf([...body, ...more], gauge, pieces, ink);
  let figure = figureWith([]);
  // A plain line beside the maze is part of its border, unless it only adds gaps.
  const ruled = rules.length > 0 ? figureWith(rules) : figure;
  const addsGaps = ruled.gaps.length > Math.max(2, figure.gaps.length);
  if (ruled.likeness >= 0.98 * figure.likeness && !addsGaps) figure = ruled;
  if (figure.likeness > 0.7 || !frame) return figure;
  // What looked like a frame may be the border, if no inner wall touches it.
  const framed = figureWith([...rules, frame]);
  const likeness = 0.75 * framed.likeness;
  return likeness > figure.likeness ? { ...framed, likeness } : figure;
}

function figureOf(body: readonly Piece[], gauge: Gauge, all: readonly Piece[], ink: Mask): Figure {
  const { corridor, wall } = gauge;
  const walls = maskOf(body, ink);
  const box = boxRound(body);
  const bounds = grow(box, Math.ceil(wall));
  const beyond = hullOf(walls);
  const loose = all.filter((piece) => !walls.dots[piece.dots[0]] && holds(bounds, piece));
  const isAmid = (piece: Piece): boolean => beyond(centreOf(piece)) < corridor / 3;
  const isClose = (dot: number): boolean => beyond(middleOf(ink, dot)) < 1.1 * corridor + wall;
  // A stretch of border between two gaps is short and plain, and may stand off the rest.
  const isBorder = (piece: Piece): boolean =>
    longSide(piece) > corridor &&
    piece.dots.length < 1.4 * wall * (longSide(piece) + shortSide(piece)) &&
    (beyond(centreOf(piece)) < -longSide(piece) || piece.dots.every(isClose));
  const isLong = (piece: Piece): boolean => longSide(piece) > 2 * corridor + wall;
  const small: Piece[] = [];
  for (const piece of loose) {
    if (isBorder(piece) || (isLong(piece) && isAmid(piece))) setDots(walls, piece.dots, 1);
    else if (isAmid(piece)) small.push(piece);
  }
  const mended = copyOf(walls);
  setPieces(mended, fragments(small, walls, corridor), 1);

  const region = regionOf(mended, bounds, corridor, body[0].dots[0]);
  for (let dot = 0; dot < walls.dots.length; dot++) walls.dots[dot] &= region.inside.dots[dot];
  const islands = small.filter((piece) => shareIn(piece, region.inside) > 0.5);
  // Lines of text are much like walls, but no letter reaches far across them.
  const reach = Math.min(1, (3 * longSide(body[0])) / longSide(box));
  const likeness = likenessOf(region, gauge) * reach ** 2;
  return { ...region, ...gauge, box, walls, islands, likeness };
}

/** The pieces that all but touch a wall, as those of a faded or hand-drawn one do. */
function fragments(pieces: readonly Piece[], walls: Mask, corridor: number): Piece[] {
  const sizeable = pieces.filter((piece) => longSide(piece) > corridor / 3);
  if (sizeable.length === 0) return [];
  const distances = distancesTo(walls);
  const near = middleOfBand(corridor / 2);
  return sizeable.filter(({ dots }) => dots.some((dot) => distances[dot] < near));
}

/**
 * A maze has one stretch of floor and a gap or two. Taking its corridors for walls gives a figure
 * with many gaps, or with none and a floor in pieces.
 */
function likenessOf(region: Region, { corridor, wall, evenness }: Gauge): number {
  const { gaps, cells, joined, second, opened, wallLength } = region;
  const closed = gaps.length === 0 ? 0.8 : Math.min(1, 5 / (Math.max(gaps.length, opened) + 3));
  const slender = Math.min(1, (1.5 * corridor) / (corridor + wall)) ** 0.25;
  const hollow = Math.min(1, (2.5 * corridor) / wall);
  // Any scribble has a little floor, so a small maze has to be flawless.
  const share = (joined + 0.7 * second) ** (cells < 60 ? 2 : 1);
  // Bridges cut the floor to pieces, but leave the border as it should be.
  const woven =
    gaps.length === 2 && opened <= 2 && wall < 0.8 * corridor && cells > 15 && cells / joined > 60;
  const whole = Math.max(share, woven ? 0.45 : 0);
  const even = Math.min(1, evenness / (cells < 60 ? 0.82 : 0.55)) ** 3;
  // Most of the walls line the floor.
  const lined = Math.min(1, (2.8 * cells * corridor) / (wallLength * joined || 1));
  return whole * lined * even * closed * slender * hollow * Math.min(1, cells / 3);
}

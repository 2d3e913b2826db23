// Sorts the pieces of ink into figures that may be mazes, leaving out captions, frames and clip art.
import { distancesTo, middleOfBand, usualWidth } from './distance.ts';
import { blank, boxRound, copyOf, cropped, grown, holds, longSide } from './mask.ts';
import { overlap, setDots, shortSide, type Box, type Mask } from './mask.ts';
import { piecesOf, shareIn, type Piece } from './pieces.ts';
import { regionOf, type Region } from './region.ts';

const MOST_FIGURES = 12;

/** In dots. */
export interface Figure extends Region {
  readonly box: Box;
  /** The walls that give the figure its shape. */
  readonly walls: Mask;
  /** The small pieces of ink within it. */
  readonly islands: readonly Piece[];
  readonly corridor: number;
  readonly wall: number;
  /** How much it is like a maze, from 0 to 1. */
  readonly likeness: number;
}

/** Each figure grows from the most intricate piece that is left. */
export function figuresIn(ink: Mask): Figure[] {
  let pieces = piecesOf(ink, 'corners');
  const seeds = pieces
    .filter((piece) => shortSide(piece) >= 3)
    .map((piece) => ({ piece, intricacy: intricacyOf(piece, ink) }))
    .sort((one, other) => other.intricacy - one.intricacy)
    .filter(({ intricacy }, _, [first]) => intricacy > first.intricacy / 5);
  const figures: Figure[] = [];
  let poor = 0;
  for (const { piece: seed } of seeds) {
    if (figures.length === MOST_FIGURES || poor === 3) break;
    if (figures.some(({ inside, likeness }) => likeness > 0.5 && shareIn(seed, inside) > 0.5)) continue;
    if (!pieces.includes(seed)) continue;
    const figure = figureFrom(seed, pieces, ink);
    pieces = pieces.filter((piece) => !figure.walls.dots[piece.dots[0]]);
    figures.push(figure);
    if (figure.likeness < 0.5) poor++;
  }
  return figures;
}

/** The length of a piece's edges in the middle of its box, where a frame has none. */
function intricacyOf(piece: Piece, { width, dots }: Mask): number {
  const { left, top, right, bottom } = grown(piece, -0.15 * shortSide(piece));
  let length = 0;
  for (let at = 0; at < piece.dots.length; at++) {
    const dot = piece.dots[at];
    const edges = 2 - dots[dot - 1] - dots[dot - width];
    if (!edges) continue;
    const [x, y] = [dot % width, dot / width];
    if (x >= left && x < right && y >= top && y < bottom) length += edges;
  }
  return length;
}

function figureFrom(seed: Piece, pieces: readonly Piece[], ink: Mask): Figure {
  const large = pieces.filter((piece) => longSide(piece) > longSide(seed) / 4);
  const isFrame = (piece: Piece): boolean => holds(piece, grown(seed, 1));
  const unframed = large.filter((piece) => !isFrame(piece));
  const plain = figureOf(seed, unframed, pieces, ink);
  if (plain.likeness > 0.7 || unframed.length === large.length) return plain;
  // What looked like a frame may be the border, if no inner wall touches it.
  const frames = large.filter(isFrame).sort((one, other) => longSide(one) - longSide(other));
  const framed = figureOf(seed, [...unframed, frames[0]], pieces, ink);
  const likeness = 0.75 * framed.likeness;
  return likeness > plain.likeness ? { ...framed, likeness } : plain;
}

function figureOf(seed: Piece, large: readonly Piece[], all: readonly Piece[], ink: Mask): Figure {
  const walls = blank(ink);
  const draw = (pieces: readonly Piece[]): void => {
    for (const piece of pieces) setDots(walls, piece.dots, 1);
  };
  draw(large.filter((piece) => overlap(piece, seed)));
  const sample = cropped(walls, sampleOf(seed));
  const corridor = usualWidth(distancesTo(sample), sample.width);
  const wall = usualWidth(distancesTo(sample, 0), sample.width);

  const body = bodyOf(seed, large, corridor, ink);
  const box = boxRound(body);
  walls.dots.fill(0);
  draw(body);
  const bounds = grown(box, Math.ceil(wall));
  let rest = all.filter((piece) => !walls.dots[piece.dots[0]] && holds(bounds, piece));
  draw(rest.filter((piece) => longSide(piece) > 2 * corridor + wall));
  rest = rest.filter((piece) => !walls.dots[piece.dots[0]]);
  const mended = copyOf(walls);
  for (const piece of fragments(rest, walls, corridor)) setDots(mended, piece.dots, 1);

  const region = regionOf(mended, bounds, corridor);
  const islands = rest.filter((piece) => shareIn(piece, region.inside) > 0.5);
  const likeness = likenessOf(region, corridor, wall);
  return { ...region, box, walls, islands, corridor, wall, likeness };
}

/** Enough of a piece's box to measure its corridors in. */
function sampleOf(seed: Piece): Box {
  return grown(seed, -Math.max(0, Math.floor((shortSide(seed) - 1200) / 2)));
}

/** Two gaps cut the walls in two, and each loop cuts off another piece. */
function bodyOf(seed: Piece, large: readonly Piece[], corridor: number, ink: Mask): Piece[] {
  const belongs = (piece: Piece, box: Box): boolean => {
    if (holds(box, piece) || holds(piece, box)) return true;
    // A table's edge or a rule under the title runs on past the maze, and has no branches.
    const branches = intricacyOf(piece, ink) > Math.min(longSide(piece), 6 * corridor) / 2;
    if (!branches) return holds(grown(box, 1.5 * corridor), piece) && overlap(box, piece);
    return shortSide(piece) > corridor && overlap(grown(box, 1.2 * corridor), piece);
  };
  const body = new Set([seed]);
  for (let size = 0; size < body.size; ) {
    size = body.size;
    const box = boxRound([...body]);
    for (const piece of large) if (!body.has(piece) && belongs(piece, box)) body.add(piece);
  }
  return [...body];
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
function likenessOf({ gaps, cells, joined }: Region, corridor: number, wall: number): number {
  const closed = gaps.length === 0 ? 0.8 : Math.min(1, 5 / (gaps.length + 3));
  const slender = Math.min(1, (1.5 * corridor) / (corridor + wall)) ** 0.25;
  return joined * closed * slender * Math.min(1, cells / 5);
}

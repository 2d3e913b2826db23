// The large pieces of a maze's walls: two gaps cut them in two, and each loop cuts off another.
import { greatest } from '../../../../core/collections/extremes.ts';
import { grow, type Box } from '../../../../core/grid/geometry.ts';
import { crestWidths, distancesTo } from '../../../masks/distance.ts';
import {
  boxRound,
  cropped,
  holds,
  longSide,
  overlap,
  quantile,
  shortSide,
  type Mask,
} from '../../../masks/mask.ts';
import { edgeLength, maskOf, type Piece } from '../../../masks/pieces.ts';

/** The side of a box that is large enough to measure corridors in. */
const SAMPLE = 1200;

/** The usual width of a corridor and thickness of a wall, in dots. */
export interface Gauge {
  readonly corridor: number;
  readonly wall: number;
  /** The share of the corridors that are about that wide. A photograph of something else has few. */
  readonly evenness: number;
}

export interface Body extends Gauge {
  /** The seed, and then the pieces that surely belong with it. */
  readonly body: readonly Piece[];
  /** Lines without branches that run beside it. */
  readonly rules: readonly Piece[];
  /** The nearest piece that goes all round it. */
  readonly frame?: Piece;
}

export function bodyOf(seed: Piece, pieces: readonly Piece[], ink: Mask): Body {
  const least = Math.min(longSide(seed) / 4, shortSide(seed) / 2);
  const large = pieces.filter((piece) => longSide(piece) > least);
  const isFrame = (piece: Piece): boolean => holds(piece, grow(seed, 1));
  const edges = new Map(large.map((piece) => [piece, edgeLength(piece, ink)]));
  const thickness = (piece: Piece): number => piece.dots.length / edges.get(piece)!;
  const alike = large.filter((piece) => !isFrame(piece) && thickness(piece) < 5 * thickness(seed));
  const speck = 3 * thickness(seed) + 1;
  const isGauged = (piece: Piece): boolean =>
    longSide(piece) > least ? alike.includes(piece) : longSide(piece) > speck && holds(seed, piece);
  const gauge = gaugeOf(seed, maskOf(pieces.filter(isGauged), ink));
  const { corridor, wall } = gauge;

  // The edges of a line that never turns back are only as long as two sides of its box.
  const branches = (piece: Piece): boolean =>
    shortSide(piece) > corridor && edges.get(piece)! > 1.2 * (longSide(piece) + shortSide(piece));
  const isBeside = (piece: Piece, box: Box): boolean =>
    holds(grow(box, 1.4 * (corridor + wall)), piece);
  const belongs = (piece: Piece, box: Box): boolean =>
    branches(piece) && overlap(grow(box, 1.2 * corridor), piece);
  const body = new Set([seed]);
  let box: Box = seed;
  for (let size = 0; size < body.size; box = boxRound([...body])) {
    size = body.size;
    for (const piece of alike) if (belongs(piece, box)) body.add(piece);
  }
  const rules = alike.filter((piece) => !body.has(piece) && isBeside(piece, box));
  const frame = greatest(large.filter(isFrame), (piece) => -longSide(piece));
  return { ...gauge, body: [...body], rules, frame };
}

function gaugeOf(seed: Piece, walls: Mask): Gauge {
  const trim = Math.max(0, Math.floor((shortSide(seed) - SAMPLE) / 2));
  const sample = cropped(walls, grow(seed, 1 - trim));
  const floors = Float32Array.from(crestWidths(distancesTo(sample), sample.width)).sort();
  // Each counts by its width, or the pinholes of a pencil line would outnumber the corridors.
  const sum = (widths: Float32Array): number => widths.reduce((all, width) => all + width, 0);
  let half = sum(floors) / 2;
  const corridor = floors.find((width) => (half -= width) <= 0) ?? 1;
  const usual = floors.filter((width) => Math.abs(width - corridor) <= 0.5 * corridor + 1);
  const wall = quantile(crestWidths(distancesTo(sample, 0), sample.width)) || 1;
  return { corridor, wall, evenness: sum(usual) / (sum(floors) || 1) };
}

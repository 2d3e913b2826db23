// The whole figure of a drawing: what one would cut out with scissors.
import { greatest } from '../../core/collections/extremes.ts';
import { InputError } from '../../core/errors.ts';
import { grow } from '../../core/grid/geometry.ts';
import { say } from '../../messages/phrase.ts';
import { either, filled, grown, not, shrunk, where, without } from '../masks/areas.ts';
import {
  blank,
  boxOf,
  boxRound,
  countOf,
  cropped,
  longSide,
  overlap,
  type Mask,
} from '../masks/mask.ts';
import { maskOf, piecesOf, shareIn, type Piece } from '../masks/pieces.ts';
import { flattened, reduced } from '../read/picture/ink/resample.ts';
import type { Pixels } from '../read/picture/reading.ts';
import type { Figure } from './cells.ts';
import { contrastOf, EDGE_REACH, inkWithin, layersOf, type Layers } from './ink.ts';
import { hasFourCorners, lightSheet, SHEET_RIM } from './sheet.ts';

const LONGEST_SIDE = 512;
/** A picture with this share of clear pixels is a cut-out. Rounded corners alone take less. */
const CLEAR_SHARE = 0.05;
const CLEAR = 24;
/** Half the widths of the breaks in an outline that are mended, as shares of the picture's side. */
const BREAKS = [0.008, 0.02, 0.035];
/** The contrast that sets a detail off from the body. */
const DETAIL_CONTRAST = 24;

/** @throws InputError where the picture shows nothing. */
export function figureOf(pixels: Pixels): Figure {
  const scale = Math.ceil(Math.max(pixels.width, pixels.height) / LONGEST_SIDE);
  const layers = layersOf(reduced(flattened(pixels), scale));
  const found = cutOut(pixels, scale, layers.lines) ?? drawnOn(layers);
  if (!found) throw new InputError(say.outline.noFigure());
  const body = insideFrame(found, layers) ?? found;
  const box = boxOf(body)!;
  return { body: cropped(body, box), details: cropped(detailsOf(body, layers), box) };
}

function cutOut({ width, data }: Pixels, scale: number, size: Mask): Mask | undefined {
  const opaque = blank(size);
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (data[4 * pixel + 3] < CLEAR) continue;
    const [x, y] = [Math.floor((pixel % width) / scale), Math.floor(pixel / width / scale)];
    opaque.dots[y * size.width + x] = 1;
  }
  return countOf(opaque) > (1 - CLEAR_SHARE) * opaque.dots.length ? undefined : bodyOf(opaque);
}

function drawnOn(layers: Layers): Mask | undefined {
  const sheet = lightSheet(layers);
  const all = where(layers.lines, () => true);
  return (
    (sheet && bodyOf(inkWithin(layers, sheet, false), 0.02 * countOf(sheet))) ??
    bodyOf(inkWithin(layers, all, false), 0.02 * all.dots.length) ??
    bodyOf(inkWithin(layers, all, true))
  );
}

/** A large quadrilateral round a figure is a frame, or a sheet on a light table. */
function insideFrame(frame: Mask, layers: Layers): Mask | undefined {
  const area = countOf(frame);
  if (area < 0.25 * frame.dots.length || !hasFourCorners(frame)) return undefined;
  const inner = bodyOf(inkWithin(layers, shrunk(frame, 2 * SHEET_RIM), false), 0.03 * area);
  // Several things of a size are rather a robot's face, or the windows of a house.
  const sizes = inner ? piecesOf(inner, 'corners').map(({ dots }) => dots.length) : [];
  return inner && Math.max(...sizes) > 0.7 * countOf(inner) ? inner : undefined;
}

/** The largest thing drawn, filled in, with whatever belongs to it. */
function bodyOf(ink: Mask, leastArea = 9): Mask | undefined {
  const all = piecesOf(mended(filled(ink)), 'corners');
  const main = greatest(all, ({ dots }) => dots.length);
  if (!main || main.dots.length < leastArea) return undefined;
  const pieces = all.filter((piece) => !isCaption(piece, main));
  const share = ({ dots }: Piece): number => dots.length / main.dots.length;
  const large = pieces.filter((piece) => share(piece) > 0.15);
  const small = pieces.filter((piece) => share(piece) > 0.002 && share(piece) <= 0.15);
  const near = grown(maskOf(large, ink), 0.15 * longSide(boxRound(large)));
  const belongs = (piece: Piece): boolean =>
    shareIn(piece, near) > 0 && longSide(piece) > 0.06 * longSide(main) && !isLetter(piece, small);
  return maskOf([...large, ...small.filter(belongs)], ink);
}

/** Letters that run together make a long, low piece over or under the figure. */
function isCaption({ left, top, right, bottom }: Piece, main: Piece): boolean {
  const isLow = bottom - top < Math.min((right - left) / 2, (main.bottom - main.top) / 3);
  return isLow && (top >= main.bottom || bottom <= main.top);
}

/** Letters that stand apart stand close, in a row. */
function isLetter(piece: Piece, others: readonly Piece[]): boolean {
  const height = piece.bottom - piece.top;
  const middle = piece.top + height / 2;
  const beside = { ...grow(piece, 0.6 * height), top: middle, bottom: middle + 1 };
  return others.some((other) => other !== piece && overlap(other, beside));
}

/** Fills what an outline all but encloses. A small bay, as between two legs, stays open. */
function mended(shape: Mask): Mask {
  return BREAKS.reduce((body, share) => {
    const radius = share * Math.max(body.width, body.height);
    const thick = grown(body, radius);
    const area = countOf(body);
    const rooms = piecesOf(without(filled(thick), thick), 'sides').filter(
      (room) => room.dots.length > 0.08 * area && longSide(room) > 3 * radius,
    );
    if (rooms.length === 0) return body;
    // As far as the lines and into their corners, but not out through the break.
    const inside = without(
      grown(maskOf(rooms, body), 3 * radius),
      grown(not(filled(thick)), radius),
    );
    return filled(either(body, inside));
  }, shape);
}

/** Eyes, a mouth, windows: whatever lies within the body and touches nothing that reaches its rim. */
function detailsOf(body: Mask, { channels }: Layers): Mask {
  const contrast = contrastOf(channels);
  const core = shrunk(body, 2);
  const edges = where(body, (dot) => body.dots[dot] && contrast.dots[dot] > DETAIL_CONTRAST);
  const area = countOf(body);
  const islands = piecesOf(edges, 'corners').filter((edge) => {
    const room = (edge.right - edge.left) * (edge.bottom - edge.top);
    return room > 0.002 * area && room < 0.5 * area && shareIn(edge, core) === 1;
  });
  return shrunk(filled(maskOf(islands, body)), EDGE_REACH - 1);
}

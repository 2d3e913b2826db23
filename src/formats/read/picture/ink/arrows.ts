// Arrows at the gaps of a maze, which tell the way in from the way out. All is in dots.
import { grow, type Point } from '../../../../core/grid/geometry.ts';
import { apart, centreOf, cropped, longSide, middleOf, type Mask } from '../../../masks/mask.ts';
import { piecesOf, type Piece } from '../../../masks/pieces.ts';
import type { Figure } from './figures.ts';

/** An arrow is cut into so many slices along its length. */
const SLICES = 8;

/** The centre of the gap that an arrow shows to be the entrance, if the figure has two. */
export function entranceOf({ gaps, corridor, wall }: Figure, loose: Mask): Point | undefined {
  if (gaps.length !== 2) return undefined;
  const reach = Math.ceil(4 * (corridor + wall));
  const [first, second] = gaps.map(({ centre }) => {
    const [x, y] = [Math.round(centre.x), Math.round(centre.y)];
    const near = cropped(loose, grow({ left: x, top: y, right: x, bottom: y }, reach));
    const gap = { x: reach, y: reach };
    return piecesOf(near, 'corners')
      .filter((piece) => longSide(piece) > corridor / 3)
      .filter((piece) => apart(centreOf(piece), gap) < longSide(piece) / 2 + 1.5 * corridor)
      .reduce((sum, piece) => sum + pointing(piece, near, gap), 0);
  });
  return first === second ? undefined : gaps[first > second ? 0 : 1].centre;
}

/** 1 for an arrow that points at a place, -1 for one that points away, and 0 for any other shape. */
function pointing(piece: Piece, mask: Mask, place: Point): number {
  const centre = centreOf(piece);
  const isLevel = Math.abs(place.x - centre.x) > Math.abs(place.y - centre.y);
  const [along, across] = isLevel ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const length = isLevel ? piece.right - piece.left : piece.bottom - piece.top;
  const widths = Array.from({ length: SLICES }, () => 0);
  for (const dot of piece.dots) {
    const point = middleOf(mask, dot);
    const slice = Math.floor(SLICES * (0.5 + (point[along] - centre[along]) / length));
    widths[slice] = Math.max(widths[slice], Math.abs(point[across] - centre[across]));
  }
  if (place[along] < centre[along]) widths.reverse();
  // A narrow shaft, then a wide head that comes to a tip.
  const head = Math.max(...widths);
  if (length < 2.2 * head) return 0;
  const isArrow = (slices: readonly number[]): boolean =>
    Math.max(...slices.slice(0, 3)) < 0.55 * head && slices.at(-1)! < 0.7 * head;
  return Number(isArrow(widths)) - Number(isArrow(widths.toReversed()));
}

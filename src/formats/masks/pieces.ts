import type { Box } from '../../core/grid/geometry.ts';
import { blank, copyOf, setDots, type Mask } from './mask.ts';

/** Dots that hang together, and the box round them. The last dot is the farthest from the first. */
export interface Piece extends Box {
  readonly dots: Int32Array;
}

/** The pieces that the set dots of a mask form. Ink holds together by corners; floor does not. */
export function piecesOf(mask: Mask, by: 'sides' | 'corners'): Piece[] {
  const left = copyOf(mask);
  const queue = new Int32Array(mask.dots.length);
  const pieces: Piece[] = [];
  let used = 0;
  for (let dot = left.dots.indexOf(1); dot >= 0; dot = left.dots.indexOf(1, dot)) {
    const piece = takePiece(left, dot, by, queue.subarray(used));
    used += piece.dots.length;
    pieces.push(piece);
  }
  return pieces;
}

/** Clears the piece that holds a dot from the mask, and gives it. */
export function takePiece(
  { width, height, dots }: Mask,
  first: number,
  by: 'sides' | 'corners',
  queue: Int32Array = new Int32Array(dots.length),
): Piece {
  const corners = by === 'corners';
  let [left, top, right, bottom] = [width, height, 0, 0];
  let end = 0;
  const take = (dot: number): void => {
    dots[dot] = 0;
    queue[end++] = dot;
  };
  take(first);
  for (let at = 0; at < end; at++) {
    const dot = queue[at];
    const y = (dot / width) | 0;
    const x = dot - y * width;
    if (x < left) left = x;
    if (x >= right) right = x + 1;
    if (y < top) top = y;
    if (y >= bottom) bottom = y + 1;
    const west = x > 0;
    const east = x < width - 1;
    if (west && dots[dot - 1]) take(dot - 1);
    if (east && dots[dot + 1]) take(dot + 1);
    for (let row = y > 0 ? -1 : 1; row <= 1 && y + row < height; row += 2) {
      const next = dot + row * width;
      if (dots[next]) take(next);
      if (corners && west && dots[next - 1]) take(next - 1);
      if (corners && east && dots[next + 1]) take(next + 1);
    }
  }
  return { left, top, right, bottom, dots: queue.subarray(0, end) };
}

/** The piece that holds a dot, alone. */
export function pieceAt(mask: Mask, first: number): Mask {
  const { width } = mask;
  const [left, piece] = [mask.dots.slice(), blank(mask)];
  const waiting = [first];
  for (let dot = waiting.pop(); dot !== undefined; dot = waiting.pop()) {
    if (!left[dot]) continue;
    // A whole run of a row at once, since these pieces are broad.
    const row = dot - (dot % width);
    let [start, end] = [dot, dot];
    while (start > row && left[start - 1]) start--;
    while (end < row + width && left[end]) end++;
    left.fill(0, start, end);
    piece.dots.fill(1, start, end);
    for (const side of [-width, width]) {
      if (row + side < 0 || row + side >= left.length) continue;
      const from = Math.max(row, start - 1) + side;
      for (let at = from, last = Math.min(row + width - 1, end) + side; at <= last; at++) {
        if (left[at] && (at === from || !left[at - 1])) waiting.push(at);
      }
    }
  }
  return piece;
}

export function setPieces(mask: Mask, pieces: Iterable<Piece>, value: number): void {
  for (const { dots } of pieces) setDots(mask, dots, value);
}

export function maskOf(pieces: readonly Piece[], size: Mask): Mask {
  const mask = blank(size);
  setPieces(mask, pieces, 1);
  return mask;
}

/** The length of a piece's upper and left edges, within a box. */
export function edgeLength(piece: Piece, { width, dots }: Mask, box: Box = piece): number {
  const { left, top, right, bottom } = box;
  let length = 0;
  for (let at = 0; at < piece.dots.length; at++) {
    const dot = piece.dots[at];
    const y = (dot / width) | 0;
    const x = dot - y * width;
    if (x < left || x >= right || y < top || y >= bottom) continue;
    length += 2 - (x && dots[dot - 1]) - (y && dots[dot - width]);
  }
  return length;
}

/** The share of a piece's dots that are set in a mask. */
export function shareIn({ dots }: Piece, mask: Mask): number {
  let count = 0;
  for (let at = 0; at < dots.length; at++) count += mask.dots[dots[at]];
  return count / dots.length;
}

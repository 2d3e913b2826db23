/** A place in a maze's own units, in which neighbouring cells lie about 1 apart. Y points down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The path commands that a canvas, an SVG and a PDF have in common. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void;
  arc(
    x: number,
    y: number,
    radius: number,
    from: number,
    to: number,
    anticlockwise?: boolean,
  ): void;
  closePath(): void;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function grow(box: Box, margin: number): Box {
  return {
    left: box.left - margin,
    top: box.top - margin,
    right: box.right + margin,
    bottom: box.bottom + margin,
  };
}

/** Maps the points of a frame onto a figure that is centred in it, as large as fits. */
export function fitInto(
  frame: { readonly width: number; readonly height: number },
  { left, top, right, bottom }: Box,
): Fit {
  const scale = Math.max((right - left) / frame.width, (bottom - top) / frame.height);
  return {
    scale,
    x: (left + right - frame.width * scale) / 2,
    y: (top + bottom - frame.height * scale) / 2,
  };
}

/** A point of the frame lies in the figure at its coordinates times `scale`, plus `x` and `y`. */
export interface Fit extends Point {
  readonly scale: number;
}

export function gap(one: Point, other: Point): number {
  const [across, down] = [one.x - other.x, one.y - other.y];
  return Math.sqrt(across * across + down * down);
}

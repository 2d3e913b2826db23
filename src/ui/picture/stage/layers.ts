import { between, clamp, gap, type Point } from '../../../core/grid/geometry.ts';
import { Mark } from '../../../core/trace/board.ts';
import { channelsOf } from '../../../draw/channels.ts';
import { themes } from '../../../draw/themes.ts';
import type { Bitmap, PictureReading } from '../../../formats/read/picture/reading.ts';
import { project } from '../../../formats/read/picture/ruled/projection.ts';

type Ruled = NonNullable<PictureReading['ruled']>;

const SEARCHED = [...channelsOf(themes.light.washes[Mark.Frontier]), 150];
const FRONTIER = [...channelsOf(themes.light.pairs[0]), 230];
/** How many of the flood's 255 steps show as its front. */
const FRONT = 7;
/** A lattice of more cells would take too long to stroke in each frame. */
const MOST_STROKED = 40_000;

const lattices = new WeakMap<Ruled, Path2D>();
const sheets = new WeakMap<Bitmap, { key: number; canvas: OffscreenCanvas }>();

/** The walls of a ruled maze's cells, which are what it will have; else the ink that was taken for walls. */
export function paintWalls(
  context: CanvasRenderingContext2D,
  { ruled, walls, width, height }: PictureReading,
  colour: string,
  dot: number,
): void {
  if (!ruled || ruled.maze.grid.size > MOST_STROKED) {
    return paintBitmap(context, walls, 0, () => [...channelsOf(colour), 230]);
  }
  const { size, plan } = ruled.maze.grid;
  if (!lattices.has(ruled)) lattices.set(ruled, latticeOf(ruled, walls));
  context.fillStyle = `${colour}c0`;
  if (plan.solid) return context.fill(lattices.get(ruled)!);
  context.strokeStyle = colour;
  context.lineCap = 'round';
  context.lineWidth = clamp(0.14 * Math.sqrt((width * height) / size), 0.8 * dot, 3.5 * dot);
  context.stroke(lattices.get(ruled)!);
}

/** What the search has reached by a share of its time. */
export function paintFlood(context: CanvasRenderingContext2D, flood: Bitmap, share: number): void {
  const reached = Math.round(share * (255 + FRONT));
  paintBitmap(context, flood, reached, (step) => {
    if (step > reached) return [0, 0, 0, 0];
    return step > reached - FRONT ? FRONTIER : SEARCHED;
  });
}

/** Paints each dot but those of 0 in a colour. It is worked out anew only for another `key`. */
function paintBitmap(
  context: CanvasRenderingContext2D,
  bitmap: Bitmap,
  key: number,
  colourOf: (value: number) => readonly number[],
): void {
  const { width, height, scale, dots } = bitmap;
  const sheet = sheets.get(bitmap);
  const canvas = sheet?.canvas ?? new OffscreenCanvas(width, height);
  if (sheet?.key !== key) {
    const channels = new Uint8Array(4 * 256);
    for (let value = 1; value < 256; value++) channels.set(colourOf(value), 4 * value);
    const image = new ImageData(width, height);
    const [palette, pixels] = [channels, image.data].map(({ buffer }) => new Uint32Array(buffer));
    for (let at = 0; at < dots.length; at++) pixels[at] = palette[dots[at]];
    canvas.getContext('2d')!.putImageData(image, 0, 0);
    sheets.set(bitmap, { key, canvas });
  }
  context.drawImage(canvas, 0, 0, width * scale, height * scale);
}

/** The outlines of the solid tiles, or the walls between cells, in the picture's pixels. */
function latticeOf({ maze, projection }: Ruled, walls: Bitmap): Path2D {
  const { grid, passages } = maze;
  const { layout } = grid;
  const path = new Path2D();
  const cornerOf = (cell: number, slot: number): Point =>
    project(projection, layout.corner(cell, slot % 4));
  // A maze has no gaps in its border, but the picture may have.
  const isGap = (cell: number, slot: number): boolean => {
    if (grid.plan.solid || grid.has(layout.neighbour(cell, slot))) return false;
    const middle = between(cornerOf(cell, slot), cornerOf(cell, slot + 1), 0.5);
    return !hasWallNear(walls, middle, project(projection, layout.centre(cell)));
  };
  for (let cell = 0; cell < grid.size; cell++) {
    if (grid.has(cell) === Boolean(grid.plan.solid)) continue;
    const { x, y } = cornerOf(cell, 0);
    path.moveTo(x, y);
    for (let slot = 0; slot < 4; slot++) {
      const next = cornerOf(cell, slot + 1);
      if (passages[cell] & (1 << slot) || isGap(cell, slot)) path.moveTo(next.x, next.y);
      else path.lineTo(next.x, next.y);
    }
  }
  return path;
}

/** Looks across a side through its middle, half way to the cell's centre and as far outwards. */
function hasWallNear({ width, scale, dots }: Bitmap, middle: Point, centre: Point): boolean {
  const step = scale / gap(middle, centre);
  for (let share = -0.5; share <= 0.5; share += step) {
    const { x, y } = between(middle, centre, share);
    const [column, row] = [Math.floor(x / scale), Math.floor(y / scale)];
    if (column >= 0 && column < width && dots[row * width + column]) return true;
  }
  return false;
}

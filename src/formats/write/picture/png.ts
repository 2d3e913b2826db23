import { encode } from 'fast-png';
import { layOut, type GridPlan } from '../../../core/grid/grid.ts';
import type { Layout } from '../../../core/grid/layout.ts';
import type { Maze } from '../../../core/maze.ts';
import { drawFigure, figureBox } from '../../../draw/figure.ts';
import { placed } from '../../../draw/placed.ts';
import { say } from '../../../messages/phrase.ts';
import { concat } from '../../encoding/concat.ts';
import { BARE_CHUNK, STAMP_NAME, stampAfter, type Stamp } from '../../maze/stamp.ts';
import { checkDensity } from './density.ts';
import { sizeOf, type Size } from './paper.ts';
import { lookAt, pixelScale, readPictureOptions, type PictureOptions } from './options.ts';
import { Raster } from './raster.ts';

/** What browsers and picture viewers still open. */
const MOST_PIXELS = 100_000_000;
const LONGEST_SIDE = 32_767;

/** @throws InputError for a maze that needs too many pixels. */
export function checkFit(plan: GridPlan, options: PictureOptions): void {
  const { cellPixels } = readPictureOptions(options);
  const fits = (other: Layout): boolean => isViewable(pixelSize(other, cellPixels));
  const medium = cellPixels ? say.writing.pngAt(cellPixels) : say.writing.png();
  const fewer = isViewable(pixelSize(layOut(plan))) ? say.writing.fewerPixels() : undefined;
  checkDensity(plan, fits, medium, fewer);
}

/**
 * Draws a maze as a PNG file.
 * @throws InputError for a bad option, or a maze that needs too many pixels.
 */
export function toPng(maze: Maze, options: PictureOptions = {}): Uint8Array<ArrayBuffer> {
  const picture = readPictureOptions(options);
  const { cellPixels } = picture;
  const { layout, plan } = maze.grid;
  checkFit(plan, options);

  const scale = pixelScale(layout, cellPixels);
  const look = lookAt(maze.grid, picture, scale, 1);
  // Walls of whole pixels, whose edges fall between pixels, are crisp.
  const wall = Math.round(look.wall * scale);
  const shift = plan.solid ? 0 : (wall % 2) / 2;
  const margin = Math.floor(-figureBox(layout).left * scale) + shift;
  const { width, height } = pixelSize(layout, cellPixels);
  const raster = new Raster(width, height, picture.theme.paper);
  const placement = { x: margin, y: margin, scale };
  const crisp = { ...look, wall: wall / scale, pixel: 1 / scale };
  drawFigure(placed(raster.surface, placement), maze, crisp, options.path, options.reached);
  const png = encode({ width, height, channels: 1, data: raster.pixels, palette: raster.palette });
  return stamped(png, { maze, placement });
}

/** The stamp depends on the encoded pixels, so its chunk is taken from the end of a second PNG. */
function stamped(png: Uint8Array, stamp: Stamp): Uint8Array<ArrayBuffer> {
  const drawing = png.subarray(0, -BARE_CHUNK);
  const dot = { width: 1, height: 1, data: new Uint8Array(4) };
  const text = { [STAMP_NAME]: stampAfter(drawing, stamp) };
  const ending = encode({ ...dot, text }).subarray(encode(dot).length - BARE_CHUNK);
  return concat([drawing, ending]);
}

function pixelSize(layout: Layout, cellPixels?: number): Size {
  const scale = pixelScale(layout, cellPixels);
  const { width, height } = sizeOf(figureBox(layout));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

function isViewable({ width, height }: Size): boolean {
  return width * height <= MOST_PIXELS && Math.max(width, height) <= LONGEST_SIDE;
}

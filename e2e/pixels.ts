import type { Locator, Page } from '@playwright/test';
import { decode } from 'fast-png';
import { settled } from '../scripts/settled.js';
import type { Point } from '../src/core/grid/geometry.ts';
import type { Maze } from '../src/core/maze.ts';
import { themes } from '../src/draw/themes.ts';

export const canvas = (page: Page) => page.locator('.pane canvas').first();

/** The stage's pixels, once it has drawn all that there is to draw. */
export async function picture(page: Page) {
  await settled(page);
  return pixelsOf(canvas(page));
}

/** Where a cell is in the window, while the whole maze is in view in the light theme. */
export async function locateCells(page: Page, maze: Maze) {
  const placeOf = (await picture(page)).placesOf(maze);
  const corner = (await canvas(page).boundingBox())!;
  return (cell: number) => {
    const { x, y } = placeOf(maze.grid.layout.centre(cell));
    return { x: corner.x + x, y: corner.y + y };
  };
}

/** What an element really shows, pixel by pixel. */
export async function pixelsOf(element: Locator) {
  const { data, width, height, channels } = decode(await element.screenshot());
  const colours = new Uint32Array(width * height).map((_, pixel) => {
    const at = pixel * channels;
    return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
  });
  const numberOf = (colour: string) => parseInt(colour.slice(1), 16);
  const at = ({ x, y }: Point) =>
    `#${colours[Math.floor(y) * width + Math.floor(x)].toString(16).padStart(6, '0')}`;
  const count = (colour: string) => {
    const wanted = numberOf(colour);
    return colours.filter((each) => each === wanted).length;
  };

  const hasSquare = (colour: string, side: number) => {
    const offsets = Array.from(
      { length: side * side },
      (_, at) => (at % side) + Math.floor(at / side) * width,
    );
    const wanted = numberOf(colour);
    return colours.some((_, pixel) =>
      offsets.every((offset) => colours[pixel + offset] === wanted),
    );
  };

  /** The box around all pixels of a colour. */
  const extent = (colour: string) => {
    const box = { left: width, top: height, right: 0, bottom: 0 };
    const wanted = numberOf(colour);
    colours.forEach((each, pixel) => {
      if (each !== wanted) return;
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      Object.assign(box, {
        left: Math.min(box.left, x),
        top: Math.min(box.top, y),
        right: Math.max(box.right, x + 1),
        bottom: Math.max(box.bottom, y + 1),
      });
    });
    return box;
  };

  /** Where the points of a maze lie, when all of it is in view in the light theme. */
  const placesOf = ({ grid: { layout } }: Maze) => {
    const { left, top, right, bottom } = extent(themes.light.wall);
    const scale = (right - left) / (layout.width + 0.1);
    return ({ x, y }: Point) => ({
      x: (left + right) / 2 + (x - layout.width / 2) * scale,
      y: (top + bottom) / 2 + (y - layout.height / 2) * scale,
    });
  };

  /** The share of pixels that differ by more than smoothing does. */
  const unlike = (other: { colours: Uint32Array }) => {
    const far = (one: number, two: number) =>
      [0, 8, 16].some((shift) => Math.abs(((one >> shift) & 255) - ((two >> shift) & 255)) > 96);
    return (
      colours.filter((colour, pixel) => far(colour, other.colours[pixel])).length / colours.length
    );
  };
  return { colours, width, height, at, count, hasSquare, extent, placesOf, unlike };
}

import { grow, type Box } from '../core/grid/geometry.ts';
import { NO_CELL } from '../core/grid/layout.ts';
import { Mark, MARK_BITS, type Board } from '../core/trace/board.ts';
import { scaleBox } from './boxes.ts';
import { channelsOf } from './channels.ts';
import { floorColour, isHidden, type Scene } from './scene.ts';
import type { Theme } from './themes.ts';
import { wallShader } from './wall-shading.ts';

const WASH_BOOST = 0.14;

/**
 * Draws a scene from afar, as RGBA pixels: floors and walls by sampling, and threads cell by cell,
 * because sampling would drop them. `area` is in pixels, at `scale` pixels to the maze's unit.
 */
export function drawOverview(
  scene: Scene,
  theme: Theme,
  area: Box,
  scale: number,
): Uint8ClampedArray<ArrayBuffer> {
  const { grid } = scene.board;
  const width = area.right - area.left;
  const pixels = new Uint32Array(width * (area.bottom - area.top));
  const wall = packed(theme.wall);
  const { layout, plan } = grid;
  const floorOf = floorPainter(scene, theme);
  const inkAt = wallShader(scene.board, scale);
  const cellAt = (x: number, y: number): number =>
    layout.cellAt((x + 0.5) / scale, (y + 0.5) / scale);

  // By column: what the row above found. A cell spans several pixels, but is coloured only once.
  const cells = Int32Array.from({ length: width }, (_, x) => cellAt(area.left + x, area.top - 1));
  const floors = new Uint32Array(width);
  for (let y = area.top, at = 0; y < area.bottom; y++) {
    let before = cellAt(area.left - 1, y);
    for (let column = 0; column < width; column++, at++) {
      const x = area.left + column;
      const cell = cellAt(x, y);
      const above = cells[column];
      if (grid.has(cell)) {
        if (cell !== above || y === area.top) {
          floors[column] = cell === before && column > 0 ? floors[column - 1] : floorOf(cell);
        }
        const ink = plan.solid || isHidden(scene, cell) ? 0 : inkAt(cell, x, y, before, above);
        pixels[at] = ink === 0 ? floors[column] : mix(floors[column], wall, ink);
      } else if (plan.solid && cell !== NO_CELL) {
        pixels[at] = wall;
      }
      cells[column] = before = cell;
    }
  }
  if (scene.guide) plotThread(pixels, area, scale, scene.guide, packed(theme.guide));
  plotThread(pixels, area, scale, scene.board, packed(theme.thread));
  return new Uint8ClampedArray(pixels.buffer);
}

/** The packed colour of a cell's floor. Colours come in runs, so the last one is kept. */
function floorPainter(scene: Scene, theme: Theme): (cell: number) => number {
  const washes = [theme.washes[Mark.Visited], theme.washes[Mark.Abandoned]];
  let colour = theme.paper;
  let floor = packed(colour);
  return (cell) => {
    const wanted = floorColour(scene, theme, cell);
    if (wanted === colour) return floor;
    colour = wanted;
    floor = packed(colour);
    const searchedTerrain =
      scene.maze.costs !== undefined && scene.board.mark(cell) === Mark.Visited;
    // Washes are made to lie behind lines. Between walls this small, they need more strength.
    if (searchedTerrain || washes.includes(colour))
      floor = mix(floor, packed(theme.guide), WASH_BOOST);
    return floor;
  };
}

function plotThread(
  pixels: Uint32Array,
  area: Box,
  scale: number,
  { grid, cells }: Board,
  colour: number,
): void {
  const width = area.right - area.left;
  const size = Math.max(2, Math.ceil(scale));
  grid.layout.spans(scaleBox(grow(area, size), 1 / scale), (first, end) => {
    for (let cell = first; cell < end; cell++) {
      if ((cells[cell] & MARK_BITS) !== Mark.Thread) continue;
      const centre = grid.layout.centre(cell);
      const left = Math.round(centre.x * scale - size / 2);
      const top = Math.round(centre.y * scale - size / 2);
      for (let y = Math.max(top, area.top); y < Math.min(top + size, area.bottom); y++) {
        for (let x = Math.max(left, area.left); x < Math.min(left + size, area.right); x++) {
          pixels[(y - area.top) * width + x - area.left] = colour;
        }
      }
    }
  });
}

/** `#rrggbb` as one opaque little-endian RGBA word. */
function packed(colour: string): number {
  const [red, green, blue] = channelsOf(colour);
  return 0xff00_0000 | (blue << 16) | (green << 8) | red;
}

function mix(from: number, to: number, share: number): number {
  const part = (share * 256) | 0;
  const redBlue = ((from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part) >>> 8;
  const green = ((from & 0xff00) * (256 - part) + (to & 0xff00) * part) >>> 8;
  return 0xff00_0000 | (redBlue & 0xff00ff) | (green & 0xff00);
}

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
  const washes = [theme.washes[Mark.Visited], theme.washes[Mark.Abandoned]];
  const inkAt = wallShader(scene.board, scale);

  // Colours come in runs, so the last one is kept unpacked.
  let colour = theme.paper;
  let floor = packed(colour);
  for (let y = area.top, at = 0; y < area.bottom; y++) {
    for (let x = area.left; x < area.right; x++, at++) {
      const cell = grid.layout.cellAt((x + 0.5) / scale, (y + 0.5) / scale);
      if (!grid.has(cell)) {
        if (grid.plan.solid && cell !== NO_CELL) pixels[at] = wall;
        continue;
      }
      const wanted = floorColour(scene, theme, cell);
      const searchedTerrain =
        scene.maze.costs !== undefined && scene.board.mark(cell) === Mark.Visited;
      if (wanted !== colour) {
        colour = wanted;
        floor = packed(colour);
        // Washes are made to lie behind lines. Between walls this small, they need more strength.
        if (searchedTerrain || washes.includes(colour))
          floor = mix(floor, packed(theme.guide), WASH_BOOST);
      }
      const bare = grid.plan.solid || isHidden(scene, cell);
      pixels[at] = bare ? floor : mix(floor, wall, inkAt(cell, x, y));
    }
  }
  if (scene.guide) plotThread(pixels, area, scale, scene.guide, packed(theme.guide));
  plotThread(pixels, area, scale, scene.board, packed(theme.thread));
  return new Uint8ClampedArray(pixels.buffer);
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

import type { Box } from '../core/grid/geometry.ts';
import { scaleBox } from './boxes.ts';
import { drawCloseUp } from './close-up.ts';
import { drawOverview } from './overview.ts';
import type { Scene } from './scene.ts';
import { isNumbered } from './scores.ts';
import type { Surface } from './surface.ts';
import type { Theme } from './themes.ts';

/** From this many pixels a cell, a maze is drawn in lines; below it, as an overview. */
export const CLOSE_UP_FROM = 5;
const FINE_FROM = 12;

/** A scene at a scale, in device pixels to the maze's unit. */
export interface Painting {
  readonly scene: Scene;
  readonly theme: Theme;
  readonly scale: number;
  /** Device pixels to a CSS pixel. */
  readonly pixelRatio?: number;
  readonly loose?: readonly number[];
}

/** Whole pixels a cell, so that every wall is equally crisp. */
export function crispScale(scale: number): number {
  return scale < CLOSE_UP_FROM ? scale : Math.floor(scale + 1e-6);
}

/** How far, in the maze's units, a change to a cell can show: in its neighbours, even beyond a bridge. */
export function reachOfChange(scale: number): number {
  return scale < CLOSE_UP_FROM ? 1 + 2 / scale : 2.8;
}

function wallPixels(theme: Theme, scale: number): number {
  return Math.max(1, Math.round(scale * (theme.blocky ? 0.3 : 0.1)));
}

/** The shift that keeps a wall of odd thickness on whole pixels. */
export function pixelShift(theme: Theme, scale: number): number {
  return scale < CLOSE_UP_FROM ? 0 : (wallPixels(theme, scale) % 2) / 2;
}

/**
 * Repaints an area of a canvas. `area` is in whole pixels from the maze's top left corner, and the
 * canvas's own corner lies at `left`, `top` in the same measure.
 */
export function paint(
  context: CanvasRenderingContext2D,
  { scene, theme, scale, pixelRatio = 1, loose }: Painting,
  area: Box,
  { left, top }: Pick<Box, 'left' | 'top'>,
): void {
  const place = [area.left - left, area.top - top] as const;
  const size = [area.right - area.left, area.bottom - area.top] as const;
  if (scale < CLOSE_UP_FROM) {
    context.putImageData(new ImageData(drawOverview(scene, theme, area, scale), ...size), ...place);
    return;
  }
  const shift = pixelShift(theme, scale);
  context.save();
  context.clearRect(...place, ...size);
  context.beginPath();
  context.rect(...place, ...size);
  context.clip();
  context.setTransform(scale, 0, 0, scale, shift - left, shift - top);
  const look = { theme, wall: wallPixels(theme, scale) / scale, pixel: 1 / scale };
  const detail = {
    fine: scale >= FINE_FROM,
    numbered: isNumbered(scene, scale / pixelRatio),
    loose,
  };
  drawCloseUp(canvasSurface(context), scene, look, scaleBox(area, 1 / scale), detail);
  context.restore();
}

export function canvasSurface(context: CanvasRenderingContext2D): Surface {
  return {
    fill(colour, trace) {
      context.beginPath();
      trace(context);
      context.fillStyle = colour;
      context.fill();
    },
    stroke({ colour, width, cap = 'round' }, trace) {
      context.beginPath();
      trace(context);
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.lineCap = cap;
      context.lineJoin = cap === 'round' ? 'round' : 'miter';
      context.stroke();
    },
  };
}

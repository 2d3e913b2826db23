import type { Pen } from '../core/grid/geometry.ts';
import { hasSlot } from '../core/grid/slots.ts';
import type { Scene } from './scene.ts';
import { traceWall, type Surface } from './surface.ts';
import type { Look } from './themes.ts';

/** Marks the wall that a step is about: solid where it stands, and hollow where it is open. */
export function drawWallInHand(surface: Surface, { board, wall }: Scene, look: Look): void {
  if (!wall) return;
  const { cell, slot } = wall;
  const { layout } = board.grid;
  const trace = (pen: Pen): void => traceWall(pen, layout, cell, slot);
  const width = Math.max(1.5 * look.wall, 0.45 * layout.inradius);
  surface.stroke({ colour: look.theme.thread, width }, trace);
  if (hasSlot(board.passages[cell], slot)) {
    surface.stroke({ colour: look.theme.paper, width: 0.55 * width }, trace);
  }
}

import { grow } from '../../../core/grid/geometry.ts';
import { drawActors } from '../../../draw/actors.ts';
import { roundOut, scaleBox } from '../../../draw/boxes.ts';
import { canvasSurface, paint, pixelShift } from '../../../draw/canvas.ts';
import { placed } from '../../../draw/placed.ts';
import { isHeadless, replayScene } from '../../../draw/replay.ts';
import type { Theme } from '../../../draw/themes.ts';
import { CAPTION_FONT, type Panel, type Sheet } from './sheet.ts';

/** Paints some replays at their present step over the whole of a canvas. */
export function paintStep(
  context: CanvasRenderingContext2D,
  panels: readonly Panel[],
  theme: Theme,
  { width, height, scale, margin, fontSize, places }: Sheet,
): void {
  const shift = pixelShift(theme, scale);
  context.clearRect(0, 0, width, height);
  panels.forEach((panel, at) => {
    const { corner, caption } = places[at];
    const scene = replayScene(panel);
    const area = grow(roundOut(scaleBox(scene.board.grid.bounds, scale)), margin - 1);
    paint(context, { scene, theme, scale }, area, { left: -corner.x, top: -corner.y });
    const placement = { x: corner.x + shift, y: corner.y + shift, scale };
    const surface = placed(canvasSurface(context), placement);
    drawActors(surface, scene, theme, { scale, headless: isHeadless(panel) });
    if (!panel.caption) return;
    context.font = `600 ${fontSize}px ${CAPTION_FONT}`;
    context.textAlign = 'center';
    context.fillStyle = theme.wall;
    context.fillText(panel.caption, caption.x, caption.y);
  });
  // Painting clears its area, so the paper goes under it afterwards.
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = theme.paper;
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'source-over';
}

import { grow } from '../../../core/grid/geometry.ts';
import { drawActors } from '../../../draw/actors.ts';
import { roundOut, scaleBox } from '../../../draw/boxes.ts';
import { canvasSurface, paint, pixelShift } from '../../../draw/canvas.ts';
import { placed } from '../../../draw/placed.ts';
import { isHeadless, replayScene } from '../../../draw/replay.ts';
import type { Theme } from '../../../draw/themes.ts';
import { asPainted, damagedBoxes, type Painted } from './damage.ts';
import { CAPTION_FONT, type Panel, type Sheet } from './sheet.ts';

/** What a canvas held of a step, without what moves over it. */
export interface Backdrop {
  readonly pixels: ImageData;
  readonly panels: readonly Painted[];
}

/**
 * Paints some replays at their present step over the whole of a canvas. Given the backdrop of an
 * earlier step, it draws only the cells that have changed.
 */
export function paintStep(
  context: CanvasRenderingContext2D,
  panels: readonly Panel[],
  theme: Theme,
  { width, height, scale, margin, fontSize, places }: Sheet,
  before?: Backdrop,
): Backdrop {
  if (before) context.putImageData(before.pixels, 0, 0);
  const painted = panels.map((panel, at): Painted => {
    const { corner } = places[at];
    const scene = replayScene(panel);
    const area = grow(roundOut(scaleBox(scene.board.grid.bounds, scale)), margin - 1);
    const now = asPainted(scene, theme, scale);
    for (const box of damagedBoxes(now, area, scale, before?.panels[at])) {
      // Chromium can leave a speck in the last row of a small clip, so that row is a spare one.
      const [x, y] = [corner.x + box.left, corner.y + box.bottom];
      const spare = context.getImageData(x, y, box.right - box.left, 1);
      const deeper = { ...box, bottom: box.bottom + 1 };
      paint(context, { scene, theme, scale }, deeper, { left: -corner.x, top: -corner.y });
      context.putImageData(spare, x, y);
    }
    return now;
  });
  const pixels = context.getImageData(0, 0, width, height);

  const shift = pixelShift(theme, scale);
  panels.forEach((panel, at) => {
    const { corner, caption } = places[at];
    const placement = { x: corner.x + shift, y: corner.y + shift, scale };
    const surface = placed(canvasSurface(context), placement);
    drawActors(surface, painted[at].scene, theme, { scale, headless: isHeadless(panel) });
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
  return { pixels, panels: painted };
}

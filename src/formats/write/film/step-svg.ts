import { InputError } from '../../../core/errors.ts';
import type { Point } from '../../../core/grid/geometry.ts';
import { drawActors } from '../../../draw/actors.ts';
import { drawCloseUp } from '../../../draw/close-up.ts';
import { placed } from '../../../draw/placed.ts';
import { isHeadless, replayScene } from '../../../draw/replay.ts';
import type { Theme } from '../../../draw/themes.ts';
import { grouped } from '../../../messages/numbers.ts';
import { say } from '../../../messages/phrase.ts';
import { escaped, SvgSurface } from '../picture/svg-surface.ts';
import { CAPTION_FONT, layOut, type Panel } from './sheet.ts';

/** Each cell has a floor of its own, so a step takes far more bytes than a bare maze. */
const MOST_CELLS = 512 * 512;
const MOST_NUMBERED_CELLS = 2500;
const MOST_FINE_CELLS = 100 * 100;
const SIDE = 1000;
/** However many cells there are, they get about this many pixels, so that rounding never shows. */
const SMALLEST_CELL = 8;

class CaptionedSvg extends SvgSurface {
  caption(words: string, { x, y }: Point, size: number, colour: string): void {
    const style = `font-family="${CAPTION_FONT}" font-size="${size}" font-weight="600"`;

    this.elements.push(
      `<text x="${x}" y="${y}" text-anchor="middle" ${style} fill="${colour}">${escaped(words)}</text>`,
    );
  }
}

/**
 * Draws some replays at their present step as an SVG document.
 * @throws InputError where they have too many cells.
 */
export function stepToSvg(panels: readonly Panel[], theme: Theme): string {
  const { layout, bounds, cellCount } = panels[0].maze.grid;
  const cells = cellCount * panels.length;
  if (cells > MOST_CELLS) throw new InputError(say.takeAway.largeSvg(grouped(MOST_CELLS)));
  const side = Math.max(SIDE, SMALLEST_CELL * Math.max(layout.width, layout.height));
  const sheet = layOut(layout, panels.length, side);
  const { scale, places, width, height } = sheet;
  const look = { theme, wall: theme.blocky ? 0.3 : 0.1 };
  const svg = new CaptionedSvg();
  panels.forEach((panel, at) => {
    const surface = placed(svg, { ...places[at].corner, scale });
    const scene = replayScene(panel);
    drawCloseUp(surface, scene, look, bounds, {
      fine: cellCount <= MOST_FINE_CELLS,
      numbered: scene.scoresOf && cellCount <= MOST_NUMBERED_CELLS,
    });
    drawActors(surface, scene, theme, { scale, headless: isHeadless(panel) });
    if (panel.caption) svg.caption(panel.caption, places[at].caption, sheet.fontSize, theme.wall);
  });
  return svg.toDocument({ left: 0, top: 0, right: width, bottom: height }, theme.paper, sheet);
}

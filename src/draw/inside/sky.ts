import type { Point } from '../../core/grid/geometry.ts';
import { canvasSurface } from '../canvas.ts';
import { traceDisc } from '../surface.ts';
import { blend } from '../tints.ts';
import type { Lens } from './lens.ts';
import type { Palette } from './palette.ts';
import { SUN_ANGLE } from './walls.ts';

const STARS = 70;
/** Each as its angle on the map, its slope above the horizon, and its size. */
const CLOUDS = [
  [0.15, 0.4, 0.05],
  [1.1, 0.62, 0.07],
  [1.75, 0.34, 0.04],
  [2.9, 0.5, 0.065],
  [3.5, 0.3, 0.035],
  [4.4, 0.68, 0.06],
];

/** The sky turns with the player, so the sun or the moon tells the direction. */
export function drawSky(lens: Lens, palette: Palette): void {
  const { context, width, horizon, eye, focal } = lens;
  const sky = context.createLinearGradient(0, 0, 0, horizon);
  sky.addColorStop(0, palette.sky);
  sky.addColorStop(0.9, palette.haze);
  context.fillStyle = sky;
  context.fillRect(0, 0, width, horizon);

  const surface = canvasSurface(context);
  const placeOf = (angle: number, slope: number): Point | undefined =>
    lens.project({ x: eye.x + Math.cos(angle), y: eye.y + Math.sin(angle), z: eye.height + slope });
  const sun = placeOf(SUN_ANGLE - 0.3, 0.45);
  if (sun && !palette.night) {
    surface.fill(blend(palette.paper, palette.pairs[0], 0.3), (pen) =>
      traceDisc(pen, sun, 0.055 * focal),
    );
  } else if (sun) {
    const radius = 0.05 * focal;
    surface.fill(palette.wall, (pen) => {
      pen.arc(sun.x, sun.y, radius, -Math.PI / 2, Math.PI / 2);
      pen.quadraticCurveTo(sun.x + radius, sun.y, sun.x, sun.y - radius);
    });
  }
  surface.fill(palette.night ? blend(palette.sky, palette.wall, 0.6) : palette.paper, (pen) => {
    for (let star = 0; palette.night && star < STARS; star++) {
      const place = placeOf(star * star * 0.37, 0.15 + ((star * 0.618) % 0.8));
      if (place) traceDisc(pen, place, (0.0016 + 0.0008 * (star % 3)) * focal);
    }
    for (const [angle, slope, size] of palette.night ? [] : CLOUDS) {
      const place = placeOf(angle, slope);
      if (!place) continue;
      for (const [across, radius] of [
        [-1.1, 0.6],
        [0, 1],
        [1.1, 0.72],
        [1.9, 0.4],
      ]) {
        pen.moveTo(place.x, place.y);
        pen.arc(place.x + across * size * focal, place.y, radius * size * focal, Math.PI, 0);
      }
    }
  });
}

/** A shaft of light that rises from a goal, and shows above the walls from any distance. */
export function drawBeacon(lens: Lens, palette: Palette, goal: Point): void {
  const foot = lens.project({ ...goal, z: 0 });
  if (!foot) return;
  const { context, focal } = lens;
  context.fillStyle = palette.goal;
  context.globalAlpha = 0.16;
  for (const radius of [0.2, 0.1, 0.03]) {
    const half = radius * Math.min(0.5 * focal, Math.max(foot.scale, 0.1 * focal));
    context.fillRect(foot.x - half, 0, 2 * half, foot.y);
  }
  context.globalAlpha = 1;
}

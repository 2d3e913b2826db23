import type { Point } from '../../core/grid/geometry.ts';
import { canvasSurface } from '../canvas.ts';
import { drawPiece } from '../pieces.ts';
import { placed } from '../placed.ts';
import { traceDisc, traceLine, tracePoints, type Surface } from '../surface.ts';
import type { Theme } from '../themes.ts';
import { drawTarget } from './figures.ts';
import type { Lens } from './lens.ts';
import { cellOfRoom, type Room, type Rooms } from './rooms.ts';

const ORIGIN = { x: 0, y: 0 };
const CELL_SCALE = 0.72;
const RIM = 0.8;

export interface Bearings {
  /** The room that the player stands in. */
  readonly room: Room;
  readonly goal?: Point;
  readonly minotaur?: Point;
  /** The pairs whose keys have been picked up. */
  readonly held: readonly number[];
}

/**
 * A dial on which ahead is up. It has the walls of the player's cell, since the eye cannot see those
 * behind it, and a needle to the goal. The keys that are held hang beside it.
 */
export function drawCompass(
  lens: Lens,
  theme: Theme,
  rooms: Rooms,
  { room, goal, minotaur, held }: Bearings,
): void {
  const radius = Math.max(
    0.075 * Math.min(lens.width, 1.15 * lens.height),
    0.11 * Math.min(lens.width, 0.7 * lens.height),
  );
  const surface = placed(canvasSurface(lens.context), {
    x: lens.width - 1.25 * radius,
    y: 1.25 * radius,
    scale: radius,
  });
  const centre = rooms.maze.grid.layout.centre(cellOfRoom(room));
  const turned = ({ x, y }: Point, length?: number): Point => {
    const angle = Math.atan2(y - centre.y, x - centre.x) - lens.eye.angle;
    const reach = length ?? CELL_SCALE * Math.min(0.85, Math.hypot(x - centre.x, y - centre.y));
    return { x: reach * Math.sin(angle), y: -reach * Math.cos(angle) };
  };

  drawDial(surface, theme, ORIGIN, 1);
  surface.stroke({ colour: theme.wall, width: 0.07 }, (pen) => {
    for (const { kind, points } of rooms.sidesOf(room)) {
      const open = kind === 'gap' || kind === 'mouth';
      const [first, ...rest] = points.map((point) => turned(point));
      // Of an open side, only the corner shows.
      tracePoints(pen, open ? [first, { x: first.x + 0.001, y: first.y }] : [first, ...rest]);
    }
  });
  if (goal) {
    const { x, y } = turned(goal, RIM);
    surface.fill(theme.goal, (pen) =>
      traceLine(pen, [x, y, -0.13 * y, 0.13 * x, 0.13 * y, -0.13 * x]),
    );
    drawTarget(surface, theme, { x, y }, 0.2);
  }
  surface.fill(theme.thread, (pen) => traceDisc(pen, ORIGIN, 0.13));
  if (minotaur) {
    // Short of the rim, where he would hide the goal.
    drawDial(surface, theme, turned(minotaur, 0.45), 0.27);
    drawPiece(surface, { kind: 'minotaur', pair: 0 }, turned(minotaur, 0.45), 0.27, theme);
  }
  held.forEach((pair, at) => {
    const place = { x: 0.55 - 0.85 * Math.floor(at / 6), y: 1.55 + 0.85 * (at % 6) };
    drawDial(surface, theme, place, 0.38);
    drawPiece(surface, { kind: 'key', pair }, place, 0.36, theme);
  });
}

function drawDial(surface: Surface, theme: Theme, centre: Point, radius: number): void {
  surface.fill(theme.paper, (pen) => traceDisc(pen, centre, radius));
  surface.stroke({ colour: theme.trail, width: 0.025 }, (pen) => traceDisc(pen, centre, radius));
}

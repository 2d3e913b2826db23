// What stands in the maze always turns its face to the eye.
import type { Point } from '../../core/grid/geometry.ts';
import type { Piece } from '../../core/rules/rules.ts';
import { canvasSurface } from '../canvas.ts';
import { drawPiece } from '../pieces.ts';
import { placed } from '../placed.ts';
import { traceDisc, traceLine, type Surface } from '../surface.ts';
import type { Theme } from '../themes.ts';
import type { Lens } from './lens.ts';

const ORIGIN = { x: 0, y: 0 };

export interface Figure {
  readonly kind: Exclude<Piece['kind'], 'door'> | 'goal' | 'ghost';
  readonly pair?: number;
  readonly place: Point;
  /** The cells in which it shows: two, while it goes from one to the other. */
  readonly cells: readonly number[];
}

/** Draws a figure whose foot is the origin, in the maze's units. */
export function drawFigure(
  lens: Lens,
  theme: Theme,
  { kind, pair = 0, place }: Figure,
  floor: number,
): void {
  const foot = lens.project({ ...place, z: floor });
  if (!foot) return;
  const surface = placed(canvasSurface(lens.context), foot);
  if (kind === 'goal') drawStandard(surface, theme);
  else if (kind === 'ghost') drawGhost(surface, theme);
  else if (kind === 'minotaur') drawMinotaur(surface, theme);
  else {
    const centre = { x: 0, y: -0.36 };
    surface.fill(theme.paper, (pen) => traceDisc(pen, centre, 0.18));
    surface.stroke({ colour: theme.wall, width: 0.008 }, (pen) => traceDisc(pen, centre, 0.18));
    drawPiece(surface, { kind, pair }, centre, 0.17, theme);
  }
}

/** The goal's sign, as the map has it. */
export function drawTarget(surface: Surface, theme: Theme, centre: Point, radius: number): void {
  [1, 0.72, 0.36].forEach((share, ring) =>
    surface.fill(ring % 2 ? theme.paper : theme.goal, (pen) =>
      traceDisc(pen, centre, share * radius),
    ),
  );
}

function drawStandard(surface: Surface, theme: Theme): void {
  surface.stroke({ colour: theme.goal, width: 0.024 }, (pen) => traceLine(pen, [0, 0, 0, -0.5]));
  drawTarget(surface, theme, { x: 0, y: -0.56 }, 0.17);
}

function drawGhost(surface: Surface, theme: Theme): void {
  surface.fill(theme.guide, (pen) => {
    pen.moveTo(-0.13, -0.16);
    pen.arc(0, -0.42, 0.13, Math.PI, 2 * Math.PI);
    for (let fold = 0; fold < 6; fold++)
      pen.lineTo(0.13 - (0.26 * fold) / 6, fold % 2 ? -0.2 : -0.16);
  });
  surface.fill(theme.paper, (pen) => {
    for (const x of [-0.05, 0.05]) traceDisc(pen, { x, y: -0.42 }, 0.024);
  });
}

function drawMinotaur(surface: Surface, theme: Theme): void {
  surface.stroke({ colour: theme.wall, width: 0.075 }, (pen) => {
    for (const side of [-1, 1]) {
      pen.moveTo(0.06 * side, -0.24);
      pen.quadraticCurveTo(0.11 * side, -0.14, 0.09 * side, -0.035);
      pen.moveTo(0.13 * side, -0.45);
      pen.quadraticCurveTo(0.25 * side, -0.42, 0.23 * side, -0.26);
    }
  });
  surface.fill(theme.wall, (pen) => {
    pen.moveTo(-0.18, -0.47);
    pen.quadraticCurveTo(0, -0.56, 0.18, -0.47);
    pen.lineTo(0.09, -0.2);
    pen.lineTo(-0.09, -0.2);
  });
  const head = placed(surface, { x: 0, y: -0.6, scale: 0.25 });
  drawPiece(head, { kind: 'minotaur', pair: 0 }, ORIGIN, 1, theme);
}

import { gap, type Pen, type Point } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import { NO_CELL } from '../core/grid/layout.ts';
import { tracePoints } from './surface.ts';

/** A gap in the outer wall, by which a pencil enters or leaves. */
export interface Gate {
  readonly cell: number;
  readonly slot: number;
  readonly door: Point;
  /** A unit step away from the maze. */
  readonly outward: Point;
}

/** The side of a cell that faces the open most squarely, if any does. */
export function gateOf(grid: Grid, cell: number, taken?: Gate): Gate | undefined {
  const { layout } = grid;
  if (isEnclosed(grid, cell)) return undefined;
  const centre = layout.centre(cell);
  const gates = Array.from({ length: layout.sides(cell) }, (_, slot): Gate => {
    const door = layout.door(cell, slot);
    const length = gap(centre, door);
    const outward = { x: (door.x - centre.x) / length, y: (door.y - centre.y) / length };
    return { cell, slot, door, outward };
  });
  // In a corner, the top or bottom wins over the side.
  const facing = ({ door, outward }: Gate): number =>
    outward.x * (door.x / layout.width - 0.5) + 2 * outward.y * (door.y / layout.height - 0.5);
  return gates
    .filter((gate) => !(cell === taken?.cell && gate.slot === taken.slot) && isClear(grid, gate))
    .sort((a, b) => facing(b) - facing(a))
    .at(0);
}

/** Spares the search for a gate at nearly every goal of a maze that has thousands. */
function isEnclosed(grid: Grid, cell: number): boolean {
  for (let slot = grid.layout.sides(cell) - 1; slot >= 0; slot--) {
    const other = grid.layout.neighbour(cell, slot);
    if (grid.plan.solid ? other === NO_CELL : !grid.has(other)) return false;
  }
  return true;
}

/** Whether the way out meets no cell, as it would from a hole in a mask. */
function isClear(grid: Grid, { door, outward }: Gate): boolean {
  const { width, height, inradius } = grid.layout;
  const obstacles = grid.plan.solid ? grid.layout : grid;
  for (let reach = inradius / 2; ; reach += inradius) {
    const x = door.x + outward.x * reach;
    const y = door.y + outward.y * reach;
    if (x < 0 || y < 0 || x > width || y > height) return true;
    if (obstacles.cellAt(x, y) !== NO_CELL) return false;
  }
}

/** An arrow that points away from a gate, as distances out and aside, in arrow lengths. */
const ARROW = [
  [0, 0.07],
  [0.52, 0.07],
  [0.48, 0.28],
  [1, 0],
  [0.48, -0.28],
  [0.52, -0.07],
  [0, -0.07],
];

/** How far from its gate an arrow ends, in arrow lengths. */
export const ARROW_REACH = 1.2;

/** Draws an arrow outside a gate: `longest`, or shorter where it would cover walls of an outline. */
export function traceArrow(
  pen: Pen,
  grid: Grid,
  { door, outward }: Gate,
  longest: number,
  way: 'in' | 'out',
): void {
  const cornersAt = (length: number): Point[] =>
    ARROW.map(([along, aside]) => {
      const out = way === 'in' ? ARROW_REACH - along : ARROW_REACH - 1 + along;
      return {
        x: door.x + length * (out * outward.x - aside * outward.y),
        y: door.y + length * (out * outward.y + aside * outward.x),
      };
    });
  const covers = ({ x, y }: Point): boolean => grid.cellAt(x, y) !== NO_CELL;
  let length = longest;
  while (length > grid.layout.inradius && cornersAt(length).some(covers)) length *= 0.8;
  tracePoints(pen, cornersAt(length));
  pen.closePath();
}

import type { Point } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import type { Maze } from '../core/maze.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { wallNear, type Edit, type Wall } from './edits.ts';

export const BRUSHES = ['draw', 'erase', 'mask', 'start', 'goal', 'goals'] as const;
export type Brush = (typeof BRUSHES)[number];

/** Turns the points of one press and drag, the first one too, into edits. */
export interface Stroke {
  reach(point: Point): Edit[];
  lift?(): Edit[];
}

/**
 * A stroke touches a wall within `reach` inradii of its middle, beside the middle `share` of its
 * length. It must aim better at its first wall than at later ones.
 */
const FIRST = { reach: 0.6, share: 0.5 };
const LATER = { reach: 0.95, share: 0.8 };

// In inradii.
const TAP_REACH = 1.2;
const HEADING_LENGTH = 0.5;

/** Why a brush is of no use on a grid, if it is not. */
export function brushRefusal(brush: Brush, { layout, plan }: Grid): Phrase | undefined {
  if (brush !== 'mask') return undefined;
  if (plan.solid) return say.notices.tilesHaveNoMask();
  return layout.lattice ? undefined : say.notices.circleHasNoMask();
}

/** Whether a brush works on the walls between cells, rather than on cells. */
export function paintsWalls(brush: Brush, { plan }: Grid): boolean {
  return (brush === 'draw' || brush === 'erase') && !plan.solid;
}

export function beginStroke(brush: Brush, maze: Maze, press: Point): Stroke {
  const { grid } = maze;
  if (paintsWalls(brush, grid)) return wallStroke(grid, brush === 'draw' ? 'close' : 'open', press);
  const editsAt = cellBrush(brush, maze, press);
  let last: number | undefined;
  return {
    reach({ x, y }) {
      const cell = grid.layout.cellAt(x, y);
      const edits = cell === last ? [] : editsAt(cell);
      last = cell;
      return edits;
    },
  };
}

function cellBrush(brush: Brush, maze: Maze, press: Point): (cell: number) => Edit[] {
  const { grid, start, goals } = maze;
  const first = grid.layout.cellAt(press.x, press.y);
  switch (brush) {
    case 'draw':
    case 'erase':
    case 'mask': {
      const removes = brush === 'mask' ? grid.has(first) : brush === 'draw';
      return (cell) => [{ does: removes ? 'exclude' : 'include', cell }];
    }
    case 'start':
      return (cell) => [{ does: 'move-start', cell }];
    case 'goal': {
      const away = (goal: number): number => gap(grid.layout.centre(goal), press);
      let held = goals.reduce((one, other) => (away(other) < away(one) ? other : one));
      const taken = new Set([start, ...goals.filter((goal) => goal !== held)]);
      return (cell) => {
        if (!grid.has(cell) || taken.has(cell)) return [];
        const from = held;
        held = cell;
        return [{ does: 'move-goal', from, cell }];
      };
    }
    case 'goals':
      return (cell) => [{ does: goals.includes(first) ? 'remove-goal' : 'add-goal', cell }];
  }
}

/**
 * A stroke runs along walls or cuts across them. The first wall that it meets settles which, so
 * that an unsteady hand spares the walls that lie the other way.
 */
function wallStroke(grid: Grid, does: 'open' | 'close', press: Point): Stroke {
  const { inradius } = grid.layout;
  let anchor = press;
  let heading: Point | undefined;
  let runsAlong: boolean | undefined;

  const touch = (point: Point): Edit[] => {
    const { reach, share } = runsAlong === undefined ? FIRST : LATER;
    const wall = wallNear(grid, point, reach);
    if (!wall || !heading) return [];
    const span = spanOf(grid, wall);
    const offset = vector(grid.layout.door(wall.cell, wall.slot), point);
    if (2 * overlap(span, offset) > share * overlap(span, span)) return [];
    const along = overlap(span, heading) > overlap({ x: span.y, y: -span.x }, heading);
    runsAlong ??= along;
    return along === runsAlong ? [{ does, ...wall }] : [];
  };
  return {
    reach(point) {
      if (gap(anchor, point) < HEADING_LENGTH * inradius) return touch(point);
      const skipped = heading ? [] : [press];
      heading = vector(anchor, point);
      anchor = point;
      return [...skipped, point].flatMap(touch);
    },
    lift() {
      const tapped = runsAlong === undefined && gap(press, anchor) < inradius;
      const wall = tapped ? wallNear(grid, press, TAP_REACH) : undefined;
      return wall ? [{ does, ...wall }] : [];
    },
  };
}

/** From one end of a wall to the other. */
function spanOf({ layout }: Grid, { cell, slot }: Wall): Point {
  return vector(layout.corner(cell, slot), layout.corner(cell, (slot + 1) % layout.sides(cell)));
}

function vector(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** The size of the dot product: great where two vectors are parallel, whichever way they point. */
function overlap(one: Point, other: Point): number {
  return Math.abs(one.x * other.x + one.y * other.y);
}

function gap(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

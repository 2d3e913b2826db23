import type { Point } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import type { Maze } from '../core/maze.ts';
import type { Piece } from '../core/rules/rules.ts';
import { ruleSets } from '../core/rules/table.ts';
import { TERRAINS } from '../core/terrain.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { wallNear, type Edit, type Wall } from './edits.ts';
import { pieceStroke } from './piece-stroke.ts';

const PLAIN_BRUSHES = ['draw', 'erase', 'mask', 'start', 'goal', 'goals'] as const;
type PlainBrush = (typeof PLAIN_BRUSHES)[number];
export type Brush = PlainBrush | 'terrain' | Piece['kind'];

/** The brushes of a maze: those of any, then terrain or one for each kind of piece that its rules have. */
export function brushesFor({ puzzle }: Maze): Brush[] {
  return [...PLAIN_BRUSHES, ...(puzzle ? ruleSets[puzzle.rules].pieces : ['terrain' as const])];
}

/** Undo or another maze can take away the rules that the chosen brush belongs to. */
export function brushInUse(chosen: Brush, maze: Maze): Brush {
  return brushesFor(maze).includes(chosen) ? chosen : 'draw';
}

/** Turns the points of one press and drag, the first one too, into edits. */
export interface Stroke {
  /** The pair that the press picked for the doors to come. */
  readonly picks?: number;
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

/** `picked` is the pair for new doors, or the cost that the terrain brush lays. */
export function beginStroke(brush: Brush, maze: Maze, press: Point, picked?: number): Stroke {
  const { grid } = maze;
  if (brush === 'key' || brush === 'door' || brush === 'minotaur') {
    return pieceStroke(brush, maze, press, picked);
  }
  if (paintsWalls(brush, grid)) return wallStroke(grid, brush === 'draw' ? 'close' : 'open', press);
  const editsAt = brush === 'terrain' ? terrainBrush(picked) : cellBrush(brush, maze, press);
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

function terrainBrush(cost: number = TERRAINS.forest): (cell: number) => Edit[] {
  return (cell) => [{ does: 'terrain', cell, cost }];
}

function cellBrush(brush: PlainBrush, maze: Maze, press: Point): (cell: number) => Edit[] {
  const { grid, start, goals, puzzle } = maze;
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
      let held = goals.reduce<number | undefined>(
        (one, other) => (one === undefined || away(other) < away(one) ? other : one),
        undefined,
      );
      const taken = new Set([start, ...goals.filter((goal) => goal !== held)]);
      for (const { cell } of puzzle?.pieces ?? []) taken.add(cell);
      return (cell) => {
        if (!grid.has(cell) || taken.has(cell)) return [];
        const from = held;
        held = cell;
        return [
          from === undefined ? { does: 'add-goal', cell } : { does: 'move-goal', from, cell },
        ];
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

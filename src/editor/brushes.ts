import { gap, type Point } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import { NO_CELL } from '../core/grid/layout.ts';
import type { Maze } from '../core/maze.ts';
import type { Piece } from '../core/rules/rules.ts';
import { ruleSets } from '../core/rules/table.ts';
import type { Sliced } from '../core/slices.ts';
import { TERRAINS } from '../core/terrain.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { copyAhead } from './copies.ts';
import { bareOf } from './draft.ts';
import { dragStroke, movables } from './strokes/dragging.ts';
import { pieceAt, pieceStroke } from './strokes/pieces.ts';
import { cellStroke, type Stroke } from './strokes/stroke.ts';
import { wallStroke } from './strokes/walls.ts';

const PLAIN_BRUSHES = ['draw', 'erase', 'mask', 'goals'] as const;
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

/** In inradii: a wall brush takes hold of what is in a cell only this near its middle. */
export const GRIP = 0.75;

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

/** Does beforehand what the next stroke of a brush must do for every cell. */
export function* readyBrush(brush: Brush, maze: Maze): Sliced {
  yield;
  bareOf(maze.grid);
  yield* copyAhead(maze, [
    'passages',
    ...(brush === 'mask' || maze.grid.plan.solid ? (['mask', 'kinds'] as const) : []),
    ...(brush === 'terrain' || (brush === 'mask' && maze.costs) ? (['costs'] as const) : []),
  ]);
}

/**
 * With any brush, a press on the start, a goal or a piece drags it. `picked` is the pair for new
 * doors, or the cost that the terrain brush lays.
 */
export function beginStroke(brush: Brush, maze: Maze, press: Point, picked?: number): Stroke {
  const { layout } = maze.grid;
  const cell = layout.cellAt(press.x, press.y);
  const held =
    movables(maze).includes(cell) &&
    (!paintsWalls(brush, maze.grid) || gap(layout.centre(cell), press) < GRIP * layout.inradius);
  const ownPiece = (brush === 'key' || brush === 'door') && pieceAt(maze, cell);
  if (!held || ownPiece) return paintStroke(brush, maze, press, picked);
  const removes = brush === 'goals' && maze.goals.includes(cell);
  return dragStroke(maze, cell, removes ? [{ does: 'remove-goal', cell }] : []);
}

/** The brush's own stroke, wherever it begins. */
export function paintStroke(brush: Brush, maze: Maze, press: Point, picked?: number): Stroke {
  const { grid } = maze;
  if (paintsWalls(brush, grid)) return wallStroke(maze, brush === 'draw' ? 'close' : 'open', press);
  switch (brush) {
    case 'draw':
    case 'erase':
    case 'mask': {
      const first = grid.layout.cellAt(press.x, press.y);
      const onGap = first !== NO_CELL && !grid.has(first);
      const removes = brush === 'mask' ? !onGap : brush === 'draw';
      return cellStroke(grid, (cell) => [{ does: removes ? 'exclude' : 'include', cell }]);
    }
    case 'goals':
      return cellStroke(grid, (cell) => [{ does: 'add-goal', cell }]);
    case 'terrain':
      return cellStroke(grid, (cell) => [
        { does: 'terrain', cell, cost: picked ?? TERRAINS.forest },
      ]);
    case 'key':
    case 'door':
    case 'minotaur':
      return pieceStroke(brush, maze, press, picked);
  }
}

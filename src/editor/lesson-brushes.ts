import type { Point } from '../core/grid/geometry.ts';
import { slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { isOpenGround } from '../core/open-ground.ts';
import { TERRAINS } from '../core/terrain.ts';
import { beginStroke, type Stroke } from './brushes.ts';
import type { Edit } from './edits.ts';

export const LESSON_BRUSHES = ['move', 'wall', 'forest', 'swamp', 'erase'] as const;
export type LessonBrush = (typeof LESSON_BRUSHES)[number];

/**
 * A stroke in a lesson. With any brush, a press within `grip` of the start or a goal drags that.
 * Walls are whole cells on open ground, and lines in a maze of corridors.
 */
export function lessonStroke(
  brush: LessonBrush,
  maze: Maze,
  press: Point,
  grip: number,
): Stroke | undefined {
  const { grid } = maze;
  const away = (cell: number): number =>
    Math.hypot(grid.layout.centre(cell).x - press.x, grid.layout.centre(cell).y - press.y);
  const held = [maze.start, ...maze.goals].reduce((one, other) =>
    away(other) < away(one) ? other : one,
  );
  if (away(held) < (brush === 'move' ? grip : grid.layout.inradius)) {
    return offObstacles(maze, beginStroke(held === maze.start ? 'start' : 'goal', maze, press));
  }
  if (brush === 'move') return undefined;
  if (brush !== 'wall' && brush !== 'erase') {
    return byCell(maze, (cell) => [{ does: 'terrain', cell, cost: TERRAINS[brush] }]);
  }
  const walls =
    grid.plan.solid || !isOpenGround(maze)
      ? beginStroke(brush === 'wall' ? 'draw' : 'erase', maze, press)
      : blocks(maze, brush);
  if (brush === 'wall') return walls;
  const ground = byCell(maze, (cell) => [{ does: 'terrain', cell, cost: 1 }]);
  return {
    reach: (point) => [...walls.reach(point), ...ground.reach(point)],
    lift: () => walls.lift?.() ?? [],
  };
}

/** An obstacle is a cell that is walled in. */
function blocks(maze: Maze, brush: 'wall' | 'erase'): Stroke {
  const { grid, passages, start, goals } = maze;
  const cleared = new Set([start, ...goals]);
  return byCell(maze, (cell) => {
    const slots = slotsOf(grid.around(cell));
    if (brush === 'wall')
      return cleared.has(cell) ? [] : slots.map((slot) => ({ does: 'close', cell, slot }));
    cleared.add(cell);
    const isGround = (other: number): boolean => passages[other] !== 0 || cleared.has(other);
    return slots
      .filter((slot) => isGround(grid.neighbour(cell, slot)))
      .map((slot) => ({ does: 'open', cell, slot }));
  });
}

function byCell({ grid }: Maze, editsAt: (cell: number) => Edit[]): Stroke {
  let last: number | undefined;
  return {
    reach({ x, y }) {
      const cell = grid.cellAt(x, y);
      const edits = cell === last || !grid.has(cell) ? [] : editsAt(cell);
      last = cell;
      return edits;
    },
  };
}

function offObstacles({ grid, passages }: Maze, stroke: Stroke): Stroke {
  return { reach: (point) => (passages[grid.cellAt(point.x, point.y)] ? stroke.reach(point) : []) };
}

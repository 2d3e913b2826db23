import { gap, type Point } from '../core/grid/geometry.ts';
import { slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { isOpenGround } from '../core/open-ground.ts';
import { TERRAINS } from '../core/terrain.ts';
import { least } from '../core/collections/extremes.ts';
import { GRIP, paintStroke } from './brushes.ts';
import { dragStroke } from './strokes/dragging.ts';
import { cellStroke, type Stroke } from './strokes/stroke.ts';

export type LessonBrush = 'move' | 'wall' | 'forest' | 'swamp' | 'erase';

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
  const away = (cell: number): number => gap(grid.layout.centre(cell), press);
  const held = least([maze.start, ...maze.goals], away)!;
  if (away(held) < (brush === 'move' ? grip : GRIP * grid.layout.inradius)) {
    return offObstacles(maze, dragStroke(maze, held));
  }
  if (brush === 'move') return undefined;
  if (brush !== 'wall' && brush !== 'erase') {
    return paintStroke('terrain', maze, press, TERRAINS[brush]);
  }
  const walls =
    grid.plan.solid || !isOpenGround(maze)
      ? paintStroke(brush === 'wall' ? 'draw' : 'erase', maze, press)
      : blocks(maze, brush);
  if (brush === 'wall') return walls;
  const ground = paintStroke('terrain', maze, press, 1);
  return {
    reach: (point) => [walls, ground].forEach((stroke) => stroke.reach(point)),
    edits: () => [...walls.edits(), ...(maze.costs ? ground.edits() : [])],
  };
}

/** An obstacle is a cell that is walled in. */
function blocks(maze: Maze, brush: 'wall' | 'erase'): Stroke {
  const { grid, passages, start, goals } = maze;
  const cleared = new Set([start, ...goals]);
  return cellStroke(grid, (cell) => {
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

function offObstacles({ grid, passages }: Maze, stroke: Stroke): Stroke {
  return {
    ...stroke,
    reach(point) {
      if (passages[grid.cellAt(point.x, point.y)]) stroke.reach(point);
    },
  };
}

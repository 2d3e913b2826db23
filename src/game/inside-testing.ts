import type { Maze } from '../core/maze.ts';
import { moveTo } from '../core/rules/lines.ts';
import { facingAfter, turned } from './facing.ts';
import { Run } from './run.ts';
import type { Arrow } from './steering.ts';

/** The arrows that walk a path from inside, from its start. */
export function arrowsInside(maze: Maze, path: readonly number[]): Arrow[] {
  const run = new Run(maze);
  return path.slice(1).flatMap((cell) => {
    const slot = moveTo(run.rules, run.state, cell);
    const arrows: Arrow[] = [];
    let facing = facingAfter(run);
    const way = turned(maze, run.cell, facing, 'left') === slot ? 'left' : 'right';
    while (facing !== slot && arrows.push(way) < 6) facing = turned(maze, run.cell, facing, way);
    run.move(slot, 0);
    return [...arrows, 'up'];
  });
}

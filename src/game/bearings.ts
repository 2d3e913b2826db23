import type { Maze } from '../core/maze.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { angleOf, swing } from './facing.ts';

const CLOCKWISE = [
  'ahead',
  'ahead-right',
  'right',
  'behind-right',
  'behind',
  'behind-left',
  'left',
  'ahead-left',
] as const;

/** An angle on the map, as one who faces a side of a cell would say it. */
export function describeAngle({ grid }: Maze, cell: number, facing: number, angle: number): Phrase {
  const eighths = swing(angleOf(grid.layout, cell, facing), angle) / (Math.PI / 4);
  return say.bearings[CLOCKWISE.at(Math.round(eighths))!]();
}

export function describeSide(maze: Maze, cell: number, facing: number, slot: number): Phrase {
  return describeAngle(maze, cell, facing, angleOf(maze.grid.layout, cell, slot));
}

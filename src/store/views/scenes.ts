import type { Maze } from '../../core/maze.ts';
import { pathBoard } from '../../core/trace/path-board.ts';
import type { Scene } from '../../draw/scene.ts';
import type { Run } from '../../game/run.ts';

/** What lies over a run. */
export type Overlay = Pick<Scene, 'guide' | 'guideLine' | 'tint'>;

export function runScene({ maze, board, line }: Run): Scene {
  return { maze, board, line: maze.puzzle && line };
}

/** A guide along a line of play. */
export function guideAlong(maze: Maze, line: readonly number[]): Overlay {
  return maze.puzzle ? { guideLine: line } : { guide: pathBoard(maze, line) };
}

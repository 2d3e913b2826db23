import type { Maze } from '../core/maze.ts';
import { findDrawing } from './read/drawing.ts';

const STAR = '*'.charCodeAt(0);
/** The last byte of `•` in UTF-8. */
const BULLET = 0xa2;

/** True where the file that a maze was read from has a path drawn on its floor, in `*` or `•`. */
export function hasDrawnPath(maze: Maze, file: Uint8Array): boolean {
  if (maze.puzzle || file.includes(0)) return false;
  if (!file.includes(STAR) && !file.includes(BULLET)) return false;
  return findDrawing(maze, new TextDecoder().decode(file))?.holds('*•') ?? false;
}

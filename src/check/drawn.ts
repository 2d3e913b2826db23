import type { ReadMaze } from '../formats/read/read-maze.ts';
import { findDrawing } from './read/drawing.ts';

const STAR = '*'.charCodeAt(0);
/** The last byte of `•` in UTF-8. */
const BULLET = 0xa2;

/** True where the file that a maze was read from has a path drawn on its floor, in `*` or `•`. */
export function hasDrawnPath(maze: Omit<ReadMaze, 'notes'>, file: Uint8Array): boolean {
  if (maze.signs?.every(({ sign, role }) => role !== 'floor' || !/[*•]/.test(sign))) return false;
  if (maze.puzzle || file.includes(0)) return false;
  if (!file.includes(STAR) && !file.includes(BULLET)) return false;
  return findDrawing(maze, new TextDecoder().decode(file))?.holds('*•') ?? false;
}

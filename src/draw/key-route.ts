// The answer to a keys puzzle. It runs up and down the same corridors, where a lane for each pass
// would be a tangle. So each corridor has one line, and numbers give the order of the keys.
import type { Maze } from '../core/maze.ts';
import { numberWidth, traceNumber } from './digits.ts';
import { traceDisc, type Surface } from './surface.ts';
import type { Theme } from './themes.ts';
import { bendsAlong, threadWidth, traceBends } from './thread.ts';

/** In inradii: the paper that is kept clear under a key, and where a number touches it. */
const CLEARING = 0.8;
const TOUCH = 0.5;

/** The cells of the keys that a path picks up, in that order. */
export function keysAlong({ puzzle }: Maze, path: readonly number[]): number[] {
  const keys = new Set(puzzle!.pieces.filter(({ kind }) => kind === 'key').map(({ cell }) => cell));
  return path.filter((cell) => keys.delete(cell));
}

/** Draws the way from key to key. It stops short of each, which would be lost in it. */
export function drawKeyRoute(
  surface: Surface,
  maze: Maze,
  theme: Theme,
  path: readonly number[],
): void {
  const { grid } = maze;
  surface.stroke({ colour: theme.thread, width: threadWidth(grid) }, (pen) =>
    traceBends(pen, bendsAlong(grid, path)),
  );
  for (const cell of keysAlong(maze, path)) {
    const centre = grid.layout.centre(cell);
    surface.fill(theme.paper, (pen) => traceDisc(pen, centre, CLEARING * grid.layout.inradius));
  }
}

/** Numbers the keys of a path, each on a disc over its shaft. */
export function drawKeyOrder(
  surface: Surface,
  maze: Maze,
  theme: Theme,
  path: readonly number[],
  radius: number,
): void {
  const { layout } = maze.grid;
  const reach = TOUCH * layout.inradius + radius;
  for (const [at, cell] of keysAlong(maze, path).entries()) {
    const { x, y } = layout.centre(cell);
    const centre = { x: x + 0.6 * reach, y: y - 0.8 * reach };
    const text = String(at + 1);
    const height = (1.15 * radius) / Math.max(1, numberWidth(text));
    surface.fill(theme.paper, (pen) => traceDisc(pen, centre, 1.15 * radius));
    surface.fill(theme.thread, (pen) => traceDisc(pen, centre, radius));
    surface.stroke({ colour: theme.paper, width: 0.18 * height }, (pen) =>
      traceNumber(pen, text, centre, height),
    );
  }
}

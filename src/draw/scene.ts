import type { Maze } from '../core/maze.ts';
import { Mark, type Board } from '../core/trace/board.ts';
import type { Scores } from '../core/trace/scores.ts';
import { bandOf, bandsOf } from './terrain-bands.ts';
import { washOf } from './terrain.ts';
import type { Theme } from './themes.ts';
import type { Tint } from './tints.ts';

/** What fog leaves of a cell. */
export const Fog = { Hidden: 0, Remembered: 1, InSight: 2 } as const;

/** A maze as it is to be shown. The board changes in place; any other change is a new value. */
export interface Scene {
  readonly maze: Maze;
  readonly board: Board;
  /** The maze is still being carved: untouched cells are rock, and it has no ends yet. */
  readonly building?: boolean;
  /** The thread has reached a goal. */
  readonly solved?: boolean;
  /** Colours cells in place of their washes: sets, distances, a wrong turn. */
  readonly tint?: Tint;
  /** The wall that an algorithm has in hand. */
  readonly wall?: { readonly cell: number; readonly slot: number };
  /** A second thread, drawn under the first: a hint, or the shortest path. */
  readonly guide?: Board;
  /** In a puzzle these stand for the two threads: the states so far, and those of the guide. */
  readonly line?: readonly number[];
  readonly guideLine?: readonly number[];
  /** True in a lesson on a search, where open ground has a grid. */
  readonly ruled?: boolean;
  /** True where walls can be drawn, so that the grid shows at any size, and without rulers. */
  readonly drawable?: boolean;
  /** What cells show, where they are large enough. */
  readonly scoresOf?: (cell: number) => Scores | undefined;
  /** By cell, a `Fog` value. Touch the board where it changes. */
  readonly fog?: Uint8Array;
}

/** Whether two scenes look the same wherever their board has not changed. */
export function sameScene(one: Scene, other: Scene): boolean {
  const parts = [
    'maze',
    'board',
    'building',
    'solved',
    'tint',
    'wall',
    'guide',
    'fog',
    'drawable',
  ] as const;
  return parts.every((part) => one[part] === other[part]);
}

export function isHidden({ fog }: Scene, cell: number): boolean {
  return fog !== undefined && fog[cell] === Fog.Hidden;
}

export function floorColour(scene: Scene, theme: Theme, cell: number): string {
  const { board } = scene;
  const mark = board.mark(cell);
  // Among blocks, any other colour would give the corridors away.
  if (isHidden(scene, cell)) return board.grid.plan.solid ? theme.wall : theme.rock;
  // A cell that is walled in is an obstacle, once the maze is built.
  if (board.passages[cell] === 0 && mark === Mark.None && !scene.building) return theme.wall;
  const tint = scene.tint?.(cell, theme);
  if (tint && mark !== Mark.Frontier) return tint;
  const floor = markedColour(scene, theme, cell);
  const costs = scene.building ? undefined : scene.maze.costs;
  const band = costs && bandOf(bandsOf(costs), costs[cell]);
  // The frontier must stand out as one line. Its cells show their terrain by the sign alone.
  const waits = mark === Mark.Frontier || mark === Mark.OtherFrontier;
  return band && !waits ? washOf(band, theme, floor) : floor;
}

function markedColour(scene: Scene, theme: Theme, cell: number): string {
  const { board, fog } = scene;
  const mark = board.mark(cell);
  if (mark === Mark.Thread) return scene.solved ? theme.found : theme.paper;
  if (mark !== Mark.None) return theme.washes[mark];
  if (scene.building && board.passages[cell] === 0) return theme.rock;
  const icy = scene.maze.puzzle?.rules === 'ice';
  if (fog?.[cell] !== Fog.Remembered) return icy ? theme.ice : theme.paper;
  return icy ? theme.washes[Mark.Filled] : theme.washes[Mark.Abandoned];
}

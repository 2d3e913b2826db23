import type { Point } from '../core/grid/geometry.ts';
import { NO_SLOT, slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';

export type Arrow = 'up' | 'right' | 'down' | 'left';
export type Direction = Arrow | 'up-right' | 'down-right' | 'down-left' | 'up-left';

export const VECTORS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  'up-right': { x: Math.SQRT1_2, y: -Math.SQRT1_2 },
  'down-right': { x: Math.SQRT1_2, y: Math.SQRT1_2 },
  'down-left': { x: -Math.SQRT1_2, y: Math.SQRT1_2 },
  'up-left': { x: -Math.SQRT1_2, y: -Math.SQRT1_2 },
};

/** What a key press does: take an exit, pick a side for a second press to choose on, or bump. */
export type Steer =
  | { readonly does: 'move'; readonly slot: number }
  | { readonly does: 'lean'; readonly side: Arrow }
  | { readonly does: 'bump' };

/** The presses that take an exit. */
export interface KeyHint {
  readonly slot: number;
  readonly keys: readonly Arrow[];
}

/** What pressing a direction does in a cell, after a first press that picked the side `leaning`. */
export function steer(maze: Maze, cell: number, direction: Direction, _leaning?: Arrow): Steer {
  const slot = exitTowards(maze, cell, VECTORS[direction]);
  return slot === NO_SLOT ? { does: 'bump' } : { does: 'move', slot };
}

/** Which presses take which exit, or nothing where that is obvious. */
export function keyHints(_maze: Maze, _cell: number, _leaning?: Arrow): KeyHint[] {
  return [];
}

/** The open exit that best matches a swipe or a stick, or `NO_SLOT` where none is near it. */
export function exitTowards({ grid, passages }: Maze, cell: number, { x, y }: Point): number {
  const centre = grid.layout.centre(cell);
  let best = NO_SLOT;
  let bestCosine = 0.7;
  for (const slot of slotsOf(passages[cell])) {
    const door = grid.layout.door(cell, slot);
    const [dx, dy] = [door.x - centre.x, door.y - centre.y];
    const cosine = (dx * x + dy * y) / (Math.hypot(dx, dy) * Math.hypot(x, y));
    if (cosine > bestCosine) [best, bestCosine] = [slot, cosine];
  }
  return best;
}

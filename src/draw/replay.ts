import { NO_SLOT } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import type { Cursor } from '../core/trace/cursor.ts';
import { standingAt } from '../core/trace/nesting.ts';
import { setColoursAt } from '../core/trace/sets.ts';
import type { Scene } from './scene.ts';
import { tintByRegion, tintBySet, type Tint } from './tints.ts';

/** An algorithm's recorded steps on a maze. */
export interface Replay {
  readonly maze: Maze;
  readonly cursor: Cursor;
  /** Present for a solver. */
  readonly search?: { readonly moves: number | null };
}

/** A replay at its present step, as both the stage and saved pictures show it. */
export function replayScene({ maze, cursor, search }: Replay): Scene {
  const { board, position, length, step } = cursor;
  const over = position === length;
  const aboutWall = step && step.slot !== NO_SLOT && (step.script.sets ?? step.script.regions);
  return {
    maze,
    board,
    line: cursor.line,
    building: !search && !over,
    solved: over && typeof search?.moves === 'number',
    tint: over ? undefined : tintOf(cursor),
    wall: aboutWall && !over ? step : undefined,
  };
}

/** A finished maze has no cell in hand. */
export function isHeadless({ cursor, search }: Replay): boolean {
  return cursor.position === cursor.length && !search;
}

function tintOf(cursor: Cursor): Tint | undefined {
  const { board, position, step, timeline } = cursor;
  const { nesting } = timeline;
  if (nesting && step?.script.regions) {
    return tintByRegion((cell) => standingAt(nesting, cell, position));
  }
  const colourOf = setColoursAt(cursor);
  return colourOf && tintBySet(colourOf, board.passages);
}

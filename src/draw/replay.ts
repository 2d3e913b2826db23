import { NO_SLOT } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { isOpenGround } from '../core/open-ground.ts';
import type { SolveOptions } from '../core/solve.ts';
import { scorer } from '../core/trace/scores.ts';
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
  /** In a puzzle: the states that led to the one that the search began in. */
  readonly lead?: readonly number[];
  /** Present for a lesson's solver. */
  readonly options?: SolveOptions;
}

/** A replay at its present step, as both the stage and saved pictures show it. */
export function replayScene(replay: Replay): Scene {
  const { maze, cursor, search, options, lead } = replay;
  const { board, position, length, step, line } = cursor;
  const over = position === length;
  const aboutWall = step && step.slot !== NO_SLOT && (step.script.sets ?? step.script.regions);
  return {
    maze,
    board,
    line: line && lead ? [...lead, ...line] : line,
    ruled: options !== undefined && isOpenGround(maze),
    scoresOf: scoresIn(replay),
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

const scorers = new WeakMap<Cursor, Scene['scoresOf']>();

/** Only a search that keeps a frontier has numbers to show. Greedy search goes by its estimate alone. */
function scoresIn({ maze, cursor, options }: Replay): Scene['scoresOf'] {
  const { order } = cursor.timeline.trace.phases[0].script;
  if (!options || maze.puzzle || (order !== 'oldest' && order !== 'lowest')) return undefined;
  if (!scorers.has(cursor)) {
    const scoresOf = scorer(maze, options, cursor);
    scorers.set(cursor, (cell) => {
      const scores = scoresOf(cell);
      if (scores && options.solver === 'greedy') return { ...scores, g: scores.h!, h: undefined };
      return scores && order === 'oldest' ? { ...scores, g: scores.moves } : scores;
    });
  }
  return scorers.get(cursor);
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

import type { Maze } from '../../core/maze.ts';
import { unlessRefused } from '../../formats/refusals.ts';
import { readGhost } from '../../formats/save/ghost.ts';
import type { MazeRecord } from '../../formats/save/record.ts';
import { storedMoves } from '../../formats/save/stored-run.ts';
import { Ghost } from '../../game/ghost.ts';
import { Run } from '../../game/run.ts';
import type { ViewId } from '../../game/views.ts';
import type { Current, Source } from '../state.ts';
import { FogOfWar } from './fog.ts';
import { OWN_BEST, type Attempt, type Rival } from './state.ts';

type Recorded = Pick<Current, 'maze' | 'record' | 'view'>;

/** What a record says of its maze: a run in progress, else a first result, else nothing yet. */
export function attemptOf({ maze, record, view }: Recorded): Attempt {
  const { run, first, best } = record;
  if (run) {
    // Moves that are missing or damaged must not keep their maze from opening.
    const moves = unlessRefused(() => storedMoves(run));
    const resumed = new Run(maze, moves);
    const isSide = run.facing !== undefined && run.facing < maze.grid.layout.sides(resumed.cell);
    const facing = isSide ? run.facing : undefined;
    return withFog({ run: resumed, began: run.began, banked: run.elapsed, facing }, view);
  }
  if (!first) return freshAttempt({ maze, view });
  const moves = unlessRefused(() => readGhost(first.ghost ?? '', maze));
  const otherBest = best && best.time < first.time ? best.time : undefined;
  return { run: new Run(maze, moves), banked: first.time, outcome: { result: first, otherBest } };
}

export function freshAttempt({ maze, view }: Source): Attempt {
  return withFog({ run: new Run(maze), banked: 0 }, view);
}

export function withFog(attempt: Attempt, view: ViewId | undefined): Attempt {
  return { ...attempt, fog: view === 'fog' ? new FogOfWar(attempt.run) : undefined };
}

/**
 * The ghost that a link names, where it is at a time. Nothing for a best run that there is not.
 * @throws InputError where it cannot be read.
 */
export function rivalOf(maze: Maze, record: MazeRecord, text: string, time = 0): Rival | undefined {
  const packed = text === OWN_BEST ? record.best?.ghost : text;
  if (!packed) return undefined;
  const ghost = new Ghost(maze, readGhost(packed, maze));
  return { ghost, text, cell: time > 0 ? ghost.cellAt(time) : maze.start };
}

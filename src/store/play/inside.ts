import { facingAfter, turned, type Turning } from '../../game/facing.ts';
import { VECTORS, type Direction } from '../../game/steering.ts';
import type { App } from '../app.ts';
import { show } from '../help.ts';
import type { State } from '../state.ts';

/** The side that the player faces. Nothing unless the maze is seen from inside. */
export function facingOf({ current, attempt }: State): number | undefined {
  if (current?.view !== 'inside' || !attempt) return undefined;
  return attempt.facing ?? facingAfter(attempt.run);
}

export function isWalkingInside({ mode, current }: State): boolean {
  return mode.kind === 'play' && current?.view === 'inside';
}

/** The turn that a direction stands for. Up steps forward instead. */
export function turningOf(direction: Direction): Turning | undefined {
  const { x, y } = VECTORS[direction];
  if (x !== 0) return x < 0 ? 'left' : 'right';
  return y > 0 ? 'round' : undefined;
}

/** Turning is no move, so it neither counts nor starts the clock. */
export function turn(app: App, way: Turning): void {
  const state = app.getState();
  const { mode, attempt } = state;
  const facing = facingOf(state);
  if (mode.kind !== 'play' || !attempt || facing === undefined) return;
  app.setState({
    mode: { ...mode, bump: undefined },
    attempt: {
      ...attempt,
      facing: turned(attempt.run.maze, attempt.run.cell, facing, way),
      unstored: attempt.began !== undefined,
    },
  });
}

/** Unfolds the map beside the view from inside, which is help, or folds it away. */
export function toggleMap(app: App): void {
  const state = app.getState();
  const { mode } = state;
  if (mode.kind === 'play' && isWalkingInside(state))
    show(app, { mode: { ...mode, map: !mode.map } });
}

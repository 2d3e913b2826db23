import type { Point } from '../../core/grid/geometry.ts';
import { hasSlot, NO_SLOT, slotCount } from '../../core/grid/slots.ts';
import { WAIT } from '../../core/rules/rules.ts';
import { isOnBoard } from '../../core/rules/table.ts';
import type { Run } from '../../game/run.ts';
import {
  ARROWS,
  exitTowards,
  nearestDirection,
  steer,
  VECTORS,
  type Direction,
} from '../../game/steering.ts';
import { dragTowards, moveOver, walkBack } from '../../game/walk.ts';
import { updateMode, type App } from '../app.ts';
import { modeIf } from '../mode.ts';
import type { State } from '../state.ts';
import { facingOf, turn, turningOf } from './inside.ts';
import { timeAfter } from './progress.ts';
import { undoRestart } from './restart.ts';
import { elapsedOf, type PlayMode } from './state.ts';
import { win } from './win.ts';

/** The run, while it takes moves. */
export function liveRun({ mode, attempt }: State): Run | undefined {
  return mode.kind === 'play' ? attempt?.run : undefined;
}

/** A press of a direction key: one move or, as a `dash`, a run to the next junction. */
export function press(app: App, direction: Direction, dash = false): void {
  const state = app.getState();
  const run = liveRun(state);
  if (!run) return;
  const facing = facingOf(state);
  if (facing !== undefined) {
    const way = turningOf(direction);
    const slot = hasSlot(run.maze.passages[run.cell], facing) ? facing : NO_SLOT;
    return way ? turn(app, way) : go(app, run, slot, VECTORS.up, dash);
  }
  const result = steer(run.maze, run.cell, direction, modeIf('play', state.mode)?.leaning);
  if (result.does === 'lean') updateMode(app, 'play', { leaning: result.side, bump: undefined });
  else go(app, run, result.does === 'move' ? result.slot : NO_SLOT, VECTORS[direction], dash);
}

/** Whether a held key may go on: only along corridors, and where it would not bump or pick a side. */
export function canGo(state: State, direction: Direction): boolean {
  const run = liveRun(state);
  if (!run || isOnBoard(run.maze) || modeIf('play', state.mode)?.leaning) return false;
  const facing = facingOf(state);
  if (facing !== undefined) {
    // Only squares have a straight on, so elsewhere a fork is for the player to choose at.
    const { grid, passages } = run.maze;
    const forks = grid.plan.shape !== 'square' && slotCount(passages[run.cell]) > 2;
    return direction === 'up' && !forks && run.canMove(facing);
  }
  const result = steer(run.maze, run.cell, direction);
  return result.does === 'move' && run.canMove(result.slot);
}

export function canWait(state: State): boolean {
  return liveRun(state)?.maze.puzzle?.rules === 'minotaur';
}

export function wait(app: App): void {
  if (canWait(app.getState())) act(app, (time, run) => run.move(WAIT, time));
}

export function swipe(app: App, vector: Point): void {
  const run = liveRun(app.getState());
  if (!run) return;
  if (facingOf(app.getState()) !== undefined) return press(app, nearestDirection(vector, ARROWS));
  const slot = exitTowards(run.maze, run.cell, vector);
  const length = Math.hypot(vector.x, vector.y);
  go(app, run, slot, { x: vector.x / length, y: vector.y / length }, true);
}

/** Pulls the thread along the corridors towards a nearby cell. */
export function dragTo(app: App, cell: number): void {
  act(app, (time, run) => dragTowards(run, cell).forEach((slot) => run.move(slot, time)));
}

/** Walks to a cell that has been visited, or else makes the one move that leads there. */
export function walkTo(app: App, cell: number): void {
  act(app, (time, run) => {
    const slots = isOnBoard(run.maze) ? [] : walkBack(run, cell);
    if (slots.length === 0) slots.push(moveOver(run, cell));
    for (const slot of slots) run.move(slot, time);
  });
}

/** Walks the last move back, or takes back a restart. */
export function undo(app: App): void {
  const state = app.getState();
  if (liveRun(state) && state.attempt?.abandoned) undoRestart(app);
  else act(app, (time, run) => run.undo(time));
}

function go(app: App, run: Run, slot: number, direction: Point, dash: boolean): void {
  if (run.canMove(slot)) act(app, (time) => (dash ? run.dash(slot, time) : run.move(slot, time)));
  else if (!run.lost) {
    updateMode(app, 'play', { bump: { ...direction, door: slot !== NO_SLOT }, leaning: undefined });
  }
}

function act(app: App, change: (time: number, run: Run) => unknown): void {
  const { mode, attempt, current } = app.getState();
  if (mode.kind !== 'play' || !attempt || !current) return;
  const { run, fog } = attempt;
  const before = run.moves.length;
  const [from, faced, last] = [run.cell, facingOf(app.getState()), run.moves.at(-1)];
  change(Math.round(elapsedOf(attempt, app.platform.clock.now())), run);
  if (run.moves.length === before) return;
  fog?.follow(run.moves.length - before);
  if (run.won) return win(app);
  const began = attempt.began ?? timeAfter(app, current.record);
  // A wait turns nobody, and a move that is struck out leaves the player facing as for that move.
  const struck = run.moves.length < before ? last?.slot : undefined;
  const facing = run.cell === from ? faced : struck;
  app.setState({
    mode: { kind: 'play', map: mode.map, hint: mode.hint && followed(mode.hint, run, before) },
    attempt: { ...attempt, facing, began, abandoned: undefined, unstored: true },
  });
}

/** A hint stays for as long as the player follows it, and counts down the moves to undo. */
function followed(hint: NonNullable<PlayMode['hint']>, run: Run, before: number): PlayMode['hint'] {
  if (hint.undo === 0) return hint.line.slice(0, -1).includes(run.state) ? hint : undefined;
  const undo = hint.undo + run.moves.length - before;
  return undo > 0 ? { ...hint, undo } : undefined;
}

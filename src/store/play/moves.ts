import type { Point } from '../../core/grid/geometry.ts';
import { NO_SLOT } from '../../core/grid/slots.ts';
import type { Run } from '../../game/run.ts';
import { exitTowards, steer, VECTORS, type Direction } from '../../game/steering.ts';
import { dragTowards, walkBack } from '../../game/walk.ts';
import { updateMode, type App } from '../app.ts';
import { modeIf } from '../mode.ts';
import type { State } from '../state.ts';
import { timeAfter } from './progress.ts';
import { undoRestart } from './restart.ts';
import { elapsedOf } from './state.ts';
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
  const result = steer(run.maze, run.cell, direction, modeIf('play', state.mode)?.leaning);
  if (result.does === 'lean') updateMode(app, 'play', { leaning: result.side, bump: undefined });
  else if (result.does === 'bump') bump(app, VECTORS[direction]);
  else act(app, (time) => (dash ? run.dash(result.slot, time) : run.move(result.slot, time)));
}

/** Whether a press would move at once, rather than bump or pick a side. */
export function canGo(state: State, direction: Direction): boolean {
  const run = liveRun(state);
  if (!run || modeIf('play', state.mode)?.leaning) return false;
  return steer(run.maze, run.cell, direction).does === 'move';
}

export function swipe(app: App, vector: Point): void {
  const run = liveRun(app.getState());
  if (!run) return;
  const slot = exitTowards(run.maze, run.cell, vector);
  const length = Math.hypot(vector.x, vector.y);
  if (slot === NO_SLOT) bump(app, { x: vector.x / length, y: vector.y / length });
  else act(app, (time) => run.dash(slot, time));
}

/** Pulls the thread along the corridors towards a nearby cell. */
export function dragTo(app: App, cell: number): void {
  act(app, (time, run) => dragTowards(run, cell).forEach((slot) => run.move(slot, time)));
}

/** Walks to a cell that has been visited, or else to one that is next door. */
export function walkTo(app: App, cell: number): void {
  act(app, (time, run) => {
    const slots = walkBack(run, cell);
    if (slots.length === 0) slots.push(run.maze.grid.slotTo(run.cell, cell));
    for (const slot of slots) run.move(slot, time);
  });
}

/** Walks the last move back, or takes back a restart. */
export function undo(app: App): void {
  const state = app.getState();
  if (liveRun(state) && state.attempt?.abandoned) undoRestart(app);
  else act(app, (time, run) => run.undo(time));
}

function bump(app: App, direction: Point): void {
  updateMode(app, 'play', { bump: { ...direction }, leaning: undefined });
}

function act(app: App, change: (time: number, run: Run) => unknown): void {
  const { mode, attempt, current } = app.getState();
  if (mode.kind !== 'play' || !attempt || !current) return;
  const { run, fog } = attempt;
  const before = run.moves.length;
  change(Math.round(elapsedOf(attempt, app.platform.clock.now())), run);
  if (run.moves.length === before) return;
  fog?.follow(run.moves.length - before);
  if (run.won) return win(app);
  const onHint = mode.hint?.cells.slice(0, -1).includes(run.cell);
  const began = attempt.began ?? timeAfter(app, current.record);
  app.setState({
    mode: { kind: 'play', hint: onHint ? mode.hint : undefined },
    attempt: { ...attempt, began, abandoned: undefined, unstored: true },
  });
}

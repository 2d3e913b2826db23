import type { Point } from '../core/grid/geometry.ts';
import { NO_SLOT } from '../core/grid/slots.ts';
import { Run } from '../game/run.ts';
import { exitTowards, steer, VECTORS, type Direction } from '../game/steering.ts';
import { dragTowards, walkBack } from '../game/walk.ts';
import { elapsedOf } from './clock.ts';
import { keepSoon, playOf } from './progress.ts';
import { store, updatePlay, type Play } from './state.ts';
import { win } from './win.ts';
import { isOpening } from './work.ts';

/** The run, while it takes moves. */
export function activePlay(): Play | undefined {
  const { play, playback, tab } = store.getState();
  return tab === 'play' && !playback && !play?.run.won && !isOpening() ? play : undefined;
}

/** A press of a direction key: one move or, as a `dash`, a run to the next junction. */
export function press(direction: Direction, dash = false): void {
  const play = activePlay();
  if (!play) return;
  const result = steer(play.run.maze, play.run.cell, direction, play.leaning);
  if (result.does === 'lean') updatePlay({ leaning: result.side, bump: undefined });
  else if (result.does === 'bump') bump(VECTORS[direction]);
  else act((run, time) => (dash ? run.dash(result.slot, time) : run.move(result.slot, time)));
}

/** Whether a press would move at once, rather than bump or pick a side. */
export function canGo(direction: Direction): boolean {
  const play = activePlay();
  return !!play && !play.leaning && steer(play.run.maze, play.run.cell, direction).does === 'move';
}

export function swipe(vector: Point): void {
  const play = activePlay();
  if (!play) return;
  const slot = exitTowards(play.run.maze, play.run.cell, vector);
  const length = Math.hypot(vector.x, vector.y);
  if (slot === NO_SLOT) bump({ x: vector.x / length, y: vector.y / length });
  else act((run, time) => run.dash(slot, time));
}

/** Pulls the thread along the corridors towards a nearby cell. */
export function dragTo(cell: number): void {
  act((run, time) => dragTowards(run, cell).forEach((slot) => run.move(slot, time)));
}

/** Walks to a cell that has been visited, or else to one that is next door. */
export function walkTo(cell: number): void {
  act((run, time) => {
    const slots = walkBack(run, cell);
    if (slots.length === 0) slots.push(run.maze.grid.slotTo(run.cell, cell));
    for (const slot of slots) run.move(slot, time);
  });
}

/** Takes back the last move, or a restart. */
export function undo(): void {
  const play = activePlay();
  if (!play?.abandoned) return act((run) => run.undo());
  const { abandoned } = play;
  const helped = abandoned.helped || play.helped;
  store.setState({ play: playOf(abandoned.run, { ...abandoned, helped }) });
  keepSoon();
}

/** Starts the maze again, against the same ghost if there is one. */
export function restart(): void {
  const { play } = store.getState();
  if (!play) return;
  const { run, key, rival } = play;
  const stopped = { ...play, banked: elapsedOf(play), since: undefined };
  const fresh = {
    abandoned: run.moves.length > 0 && !run.won ? stopped : play.abandoned,
    key,
    banked: 0,
    helped: false,
    rival: rival && { ...rival, cell: run.maze.start },
  };
  store.setState({
    play: playOf(new Run(run.maze), fresh),
    playback: undefined,
    dialog: undefined,
  });
  keepSoon();
}

function bump(direction: Point): void {
  updatePlay({ bump: { ...direction }, leaning: undefined });
}

function act(change: (run: Run, time: number) => unknown): void {
  const play = activePlay();
  if (!play) return;
  const { run, fog, hint } = play;
  const before = run.moves.length;
  const time = Math.round(elapsedOf(play));
  change(run, time);
  if (run.moves.length === before) return;
  fog?.follow(run.moves.length - before);
  const onHint = hint?.cells.slice(0, -1).includes(run.cell);
  const stopped = run.won ? { banked: time, since: undefined } : {};
  updatePlay({
    leaning: undefined,
    bump: undefined,
    abandoned: undefined,
    hint: onHint ? hint : undefined,
    ...stopped,
  });
  keepSoon();
  if (run.won) void win();
}

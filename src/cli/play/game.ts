import { flood } from '../../core/distances.ts';
import type { Maze } from '../../core/maze.ts';
import { solveMaze } from '../../core/solve.ts';
import { type SolverId } from '../../core/solvers/table.ts';
import { Mark, type Board } from '../../core/trace/board.ts';
import { Cursor } from '../../core/trace/cursor.ts';
import { Recorder } from '../../core/trace/recorder.ts';
import { Run } from '../../game/run.ts';
import { steer, type Arrow } from '../../game/steering.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { describeSolution } from '../solving.ts';

const STEPS_PER_MS = 0.03;
const LONGEST_REPLAY_MS = 20_000;

interface Replay {
  readonly cursor: Cursor;
  readonly outcome: Phrase;
  began?: number;
  focus: number;
}

/** A run through one maze, and the solver's replay that can be shown in its place. */
export class Game {
  readonly maze: Maze;
  /** What to say about the win, once there is one. */
  victory?: Phrase;
  private readonly run: Run;
  private readonly solver: SolverId;
  private replay?: Replay;
  private began?: number;

  constructor(maze: Maze, solver: SolverId) {
    this.maze = maze;
    this.run = new Run(maze);
    this.solver = solver;
  }

  get board(): Board {
    return (this.replay?.cursor ?? this.run).board;
  }

  /** The cell to keep in view. */
  get focus(): number {
    return this.replay?.focus ?? this.run.cell;
  }

  get animating(): boolean {
    return !!this.replay && this.replay.cursor.position < this.replay.cursor.length;
  }

  get status(): Phrase {
    if (!this.replay) return this.victory ?? say.units.moves(this.run.moves.length);
    const { cursor, outcome } = this.replay;
    const title = say.solvers[this.solver].title();
    return this.animating ? say.shell.step(title, cursor.position, cursor.length) : outcome;
  }

  move(arrow: Arrow, now: number, dash = false): void {
    const { maze, run } = this;
    this.replay = undefined;
    const action = steer(maze, run.cell, arrow);
    if (action.does !== 'move' || run.won) return;
    const time = now - (this.began ??= now);
    run[dash ? 'dash' : 'move'](action.slot, time);
    if (!run.won) return;
    const fewest = flood(maze, maze.goals).distances[maze.start];
    this.victory = say.shell.victory(run.moves.length, (time / 1000).toFixed(1), fewest);
  }

  undo(now: number): void {
    this.replay = undefined;
    this.run.undo(now - (this.began ?? now));
  }

  /** Starts the solver's replay, or goes back from it to the run. */
  toggleReplay(): void {
    this.replay = this.replay ? undefined : this.record();
  }

  /** Brings the replay up to a time. */
  advance(now: number): void {
    if (!this.replay) return;
    const { cursor } = this.replay;
    const speed = Math.max(STEPS_PER_MS, cursor.length / LONGEST_REPLAY_MS);
    cursor.seek((now - (this.replay.began ??= now)) * speed);
    // Only a thread is followed: a spreading search leaps about, and the view would shake.
    const { board } = cursor;
    if (board.mark(board.head) === Mark.Thread) this.replay.focus = board.head;
  }

  private record(): Replay {
    const { maze, solver } = this;
    const recorder = new Recorder();
    const outcome = describeSolution(solver, solveMaze(maze, { solver }, recorder));
    const cursor = new Cursor(maze.grid, Cursor.prepare(maze.grid, recorder.finish()));
    return { cursor, outcome, focus: maze.start };
  }
}

import { shortestPath } from '../../core/distances.ts';
import type { Maze } from '../../core/maze.ts';
import { pathOf } from '../../core/rules/lines.ts';
import { WAIT } from '../../core/rules/rules.ts';
import { solveMaze } from '../../core/solve.ts';
import { type SolverId } from '../../core/solvers/table.ts';
import { costOfPath } from '../../core/terrain.ts';
import { Mark, type Board } from '../../core/trace/board.ts';
import { Cursor } from '../../core/trace/cursor.ts';
import { prepareTimeline } from '../../core/trace/prepare.ts';
import { Recorder } from '../../core/trace/recorder.ts';
import type { PuzzleView } from '../../formats/write/puzzle-tiles.ts';
import { mostCostOf } from '../../formats/write/terrain-text.ts';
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
  readonly mostCost: number;
  /** What to say about the win, once there is one. */
  victory?: Phrase;
  private readonly run: Run;
  private readonly solver: SolverId;
  private replay?: Replay;
  private began?: number;

  constructor(maze: Maze, solver: SolverId) {
    this.maze = maze;
    this.mostCost = mostCostOf(maze);
    this.run = new Run(maze);
    this.solver = solver;
  }

  get board(): Board {
    return (this.replay?.cursor ?? this.run).board;
  }

  /** Where a puzzle stands: in the run, or in the state that the solver has in hand. */
  get view(): PuzzleView | undefined {
    if (!this.maze.puzzle) return undefined;
    const { rules } = this.run;
    const line = this.replay?.cursor.line ?? this.run.line;
    const path = pathOf(rules, line);
    return { path, player: path.at(-1), pieces: rules.pieces(line.at(-1)!) };
  }

  /** The cell to keep in view. */
  get focus(): number {
    return this.replay?.focus ?? this.run.cell;
  }

  get animating(): boolean {
    return !!this.replay && this.replay.cursor.position < this.replay.cursor.length;
  }

  get status(): Phrase {
    const { lost, cost, moves } = this.run;
    if (!this.replay) {
      if (lost) return say.shell.caught();
      return (
        this.victory ?? (this.maze.costs ? say.costs.total(cost) : say.units.moves(moves.length))
      );
    }
    const { cursor, outcome } = this.replay;
    const title = say.solvers[this.solver].title();
    return this.animating ? say.shell.step(title, cursor.position, cursor.length) : outcome;
  }

  move(arrow: Arrow, now: number, dash = false): void {
    this.replay = undefined;
    const action = steer(this.maze, this.run.cell, arrow);
    if (action.does === 'move') this.play(action.slot, now, dash);
  }

  /** Passes a turn, where the rules allow that. */
  wait(now: number): void {
    if (!this.run.canMove(WAIT)) return;
    this.replay = undefined;
    this.play(WAIT, now, false);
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

  private play(move: number, now: number, dash: boolean): void {
    const { maze, run } = this;
    if (!run.canMove(move)) return;
    const time = now - (this.began ??= now);
    run[dash ? 'dash' : 'move'](move, time);
    if (!run.won) return;
    const seconds = (time / 1000).toFixed(1);
    const least = costOfPath(maze, shortestPath(maze)!);
    this.victory = maze.costs
      ? say.shell.victoryAt(seconds, say.costs.won(run.cost, least))
      : say.shell.victory(run.moves.length, seconds, least);
  }

  private record(): Replay {
    const { maze, solver } = this;
    const recorder = new Recorder();
    const outcome = describeSolution(maze, solver, solveMaze(maze, { solver }, recorder));
    const cursor = new Cursor(maze.grid, prepareTimeline(maze.grid, recorder.finish()));
    return { cursor, outcome, focus: maze.start };
  }
}

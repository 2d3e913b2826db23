import type { Maze } from '../core/maze.ts';
import { turnOf, type Moment, type Turn } from '../draw/turn.ts';

const BEAT_MS = 100;
/** Further behind than this many moves, it jumps. */
const LONGEST_LAG = 96;

/**
 * Acts out the moves of a puzzle. Its line of play changes at once; this runs after it, backwards
 * to where the two part and then forwards, the faster the more there is to catch up.
 */
export class Turns implements Moment {
  line: number[] = [];
  turn?: Turn;
  beat = 0;
  private maze?: Maze;

  /** Moves on by `elapsed` milliseconds. True while it has not caught up. */
  advance(maze: Maze, wanted: readonly number[], elapsed: number): boolean {
    const { line } = this;
    let shared = 0;
    while (maze === this.maze && shared < line.length && line[shared] === wanted[shared]) shared++;
    const lag = line.length + wanted.length - 2 * shared;
    this.maze = maze;
    if (shared === 0 || lag > LONGEST_LAG || elapsed === Infinity) {
      this.line = [...wanted];
      this.turn = undefined;
      return false;
    }

    let beats =
      (elapsed / BEAT_MS) *
      Math.max(1, lag + Number(this.turn !== undefined && line.length === shared));
    while (beats > 0 && (this.turn || line.length !== shared || shared !== wanted.length)) {
      const backwards = line.length > shared;
      if (!this.turn) {
        if (!backwards) shared = line.push(wanted[shared]);
        this.turn = turnOf(maze, line.at(-2)!, line.at(-1)!);
        this.beat = backwards ? this.turn.beats : 0;
      }
      const left = backwards ? this.beat : this.turn.beats - this.beat;
      this.beat += Math.min(left, beats) * (backwards ? -1 : 1);
      beats -= left;
      if (beats < 0) break;
      if (backwards) line.pop();
      this.turn = undefined;
    }
    return this.turn !== undefined || line.length !== shared || shared !== wanted.length;
  }
}

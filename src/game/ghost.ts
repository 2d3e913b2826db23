import type { Maze } from '../core/maze.ts';
import { Run, type Move } from './run.ts';

/** A finished run, to race against. */
export class Ghost {
  /** The start, then the cell after each move. */
  readonly route: readonly number[];
  /** When it reaches the goal, in milliseconds. */
  readonly time: number;
  private readonly moves: readonly Move[];

  constructor(maze: Maze, moves: readonly Move[]) {
    this.route = new Run(maze, moves).route;
    this.time = moves.at(-1)?.time ?? 0;
    this.moves = moves;
  }

  /** How many moves it has made by a time, which is also its index in `route`. */
  movesAt(time: number): number {
    let [least, most] = [0, this.moves.length];
    while (least < most) {
      const middle = Math.floor((least + most) / 2);
      if (this.moves[middle].time <= time) least = middle + 1;
      else most = middle;
    }
    return least;
  }

  cellAt(time: number): number {
    return this.route[this.movesAt(time)];
  }
}

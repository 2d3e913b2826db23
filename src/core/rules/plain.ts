import type { SlotSet } from '../grid/slots.ts';
import type { Maze } from '../maze.ts';
import type { Piece, Rules } from './rules.ts';

/** A maze without rules: a state is a cell. Other rules say where they differ from this. */
export class Plain implements Rules {
  start: number;
  protected readonly maze: Maze;

  constructor(maze: Maze) {
    this.maze = maze;
    this.start = maze.start;
  }

  moves(state: number): SlotSet {
    return this.maze.passages[this.cellOf(state)];
  }

  after(state: number, move: number): number {
    return this.maze.grid.neighbour(state, move);
  }

  cellOf(state: number): number {
    return state;
  }

  isWon(state: number): boolean {
    const { goals } = this.maze;
    const cell = this.cellOf(state);
    return goals.length === 1 ? goals[0] === cell : goals.includes(cell);
  }

  isLost(_state: number): boolean {
    return false;
  }

  estimate(state: number): number {
    const { grid, goals } = this.maze;
    const cell = this.cellOf(state);
    return goals.reduce((least, goal) => Math.min(least, grid.distance(cell, goal)), grid.size);
  }

  pieces(_state: number): readonly Piece[] {
    return [];
  }
}

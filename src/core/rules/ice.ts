import { hasSlot } from '../grid/slots.ts';
import { Plain } from './plain.ts';
import type { RuleSet } from './rules.ts';

/** A move slides until a wall or a goal stops it. */
class Ice extends Plain {
  override after(state: number, move: number): number {
    const { grid, passages } = this.maze;
    let cell = grid.neighbour(state, move);
    while (hasSlot(passages[cell], move) && !this.isWon(cell)) cell = grid.neighbour(cell, move);
    return cell;
  }

  /** One slide to reach a goal's column, and one for its row. */
  override estimate(cell: number): number {
    const { grid, goals } = this.maze;
    const { columns } = grid.plan;
    const slides = (goal: number): number =>
      Number(goal % columns !== cell % columns) +
      Number(Math.floor(goal / columns) !== Math.floor(cell / columns));
    return goals.reduce((least, goal) => Math.min(least, slides(goal)), 2);
  }
}

export const ice: RuleSet = {
  pieces: [],
  mostCells: 256 * 256,
  generated: { least: 16, most: 30 * 30 },
  onBoard: true,
  aim: { fewest: 5, most: (cells) => 9 * Math.sqrt(cells), forgiving: true },
  levels: { easy: [36, 25], medium: [63, 50], hard: [99, 65], expert: [140, 80] },
  on: (maze) => new Ice(maze),
};

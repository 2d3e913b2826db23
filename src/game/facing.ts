// Inside a maze the player faces one side of a cell, so a *facing* is a slot.
import type { Point } from '../core/grid/geometry.ts';
import type { Layout } from '../core/grid/layout.ts';
import { NO_SLOT, slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { cellsAlong, pathOf } from '../core/rules/lines.ts';
import type { Run } from './run.ts';

export type Turning = 'left' | 'right' | 'round';

const TURN = 2 * Math.PI;
const UP = -TURN / 4;
/** Less than any two sides lie apart, and more than rounding errs by. */
const HAIR = 1e-6;

/** In radians, clockwise from the right of the map. */
export function angleBetween(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function angleOf(layout: Layout, cell: number, slot: number): number {
  return angleBetween(layout.centre(cell), layout.door(cell, slot));
}

/** The shorter turn from one angle to another; to the right where it is positive. */
export function swing(from: number, to: number): number {
  const turn = to - from;
  return turn - TURN * Math.round(turn / TURN - HAIR);
}

/** The first open side, counted clockwise from the top. */
export function firstFacing({ grid, passages }: Maze, cell: number): number {
  const fromTop = (slot: number): number => clockwise(UP - HAIR, angleOf(grid.layout, cell, slot));
  return leastSlot(slotsOf(passages[cell]), fromTop) ?? 0;
}

/**
 * On squares, straight on. Other shapes have no such side, so there it is the straightest of the
 * ways on that have the most `appeal`.
 */
export function facingOnArrival(
  maze: Maze,
  cell: number,
  entry: number,
  appeal: (next: number) => number = () => 0,
): number {
  if (entry === NO_SLOT) return firstFacing(maze, cell);
  const { layout } = maze.grid;
  const back = angleOf(layout, cell, entry);
  const pull = (slot: number): number =>
    maze.grid.plan.shape === 'square' ? 0 : TURN * appeal(maze.grid.neighbour(cell, slot));
  const bend = (slot: number): number =>
    -Math.abs(swing(back, angleOf(layout, cell, slot))) - pull(slot);
  return leastSlot(othersToFace(maze, cell, entry), bend)!;
}

/** How a run's last step left the player. One that was undone was a step backwards. */
export function facingAfter(run: Run): number {
  const { maze, rules, line, moves, cell } = run;
  const before = line.findLast((state) => rules.cellOf(state) !== cell);
  if (before === undefined) return firstFacing(maze, cell);
  const from = cellsAlong(maze.grid, [...pathOf(rules, [before]), cell]).at(-2)!;
  const entry = maze.grid.slotTo(cell, from);
  // Nobody wants to be turned away from the goal, or towards where they have been.
  const appeal = (next: number): number =>
    maze.goals.includes(next) ? 2 : Number(run.visitsTo(next) === 0);
  return moves.at(-1)?.undo ? entry : facingOnArrival(maze, cell, entry, appeal);
}

export function turned(maze: Maze, cell: number, facing: number, way: Turning): number {
  if (way === 'round') return facingOnArrival(maze, cell, facing);
  const { layout } = maze.grid;
  const ahead = angleOf(layout, cell, facing);
  return leastSlot(othersToFace(maze, cell, facing), (slot) => {
    const angle = angleOf(layout, cell, slot);
    return way === 'right' ? clockwise(ahead, angle) : clockwise(angle, ahead);
  })!;
}

/** On squares every other side. Elsewhere only the open ones, unless there are none. */
function othersToFace({ grid, passages }: Maze, cell: number, slot: number): number[] {
  const others = (set: number): number[] => slotsOf(set).filter((each) => each !== slot);
  const open = grid.plan.shape === 'square' ? [] : others(passages[cell]);
  return open.length > 0 ? open : others((1 << grid.layout.sides(cell)) - 1);
}

function clockwise(from: number, to: number): number {
  return (to - from + 2 * TURN) % TURN;
}

/** Ranks that differ only by rounding tie, and the first slot wins. */
function leastSlot(slots: readonly number[], rank: (slot: number) => number): number | undefined {
  return slots.toSorted((one, other) => Math.round((rank(one) - rank(other)) / (HAIR / 2)))[0];
}

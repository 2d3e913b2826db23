// A *line* of play is a list of states, each one move after the last.
import type { Grid } from '../grid/grid.ts';
import { NO_SLOT, slotsOf } from '../grid/slots.ts';
import { breadthFirst } from '../solvers/states/bfs.ts';
import type { Rules } from './rules.ts';
import { lineTo, NO_NODE, StateTree } from './state-tree.ts';

/** A line that wins from a state in the fewest moves, or null where none does. */
export function shortestLine(
  rules: Rules,
  from = rules.start,
  tree = new StateTree(),
): number[] | null {
  tree.clear();
  tree.add(from, NO_NODE);
  const { node } = breadthFirst({ rules, tree });
  return node === NO_NODE ? null : lineTo(tree, node);
}

/** How many moves of a line can stand, if it is still to be won. Nothing where it never could be. */
export function soundMoves(rules: Rules, line: readonly number[]): number | undefined {
  const sound = (moves: number): boolean => shortestLine(rules, line[moves]) !== null;
  let [least, most] = [0, line.length - 1];
  if (sound(most)) return most;
  if (!sound(least)) return undefined;
  while (most - least > 1) {
    const middle = (least + most) >> 1;
    if (sound(middle)) least = middle;
    else most = middle;
  }
  return least;
}

/** The move after which the player stands on a cell, or `NO_SLOT`. */
export function moveTo(rules: Rules, state: number, cell: number): number {
  const lands = (move: number): boolean => rules.cellOf(rules.after(state, move)) === cell;
  return slotsOf(rules.moves(state)).find(lands) ?? NO_SLOT;
}

/** The line that a path of cells plays from the start, as far as the rules allow. */
export function lineAlong(rules: Rules, path: readonly number[]): number[] {
  const line = path[0] === rules.cellOf(rules.start) ? [rules.start] : [];
  for (let state = rules.start; line.length > 0 && line.length < path.length; line.push(state)) {
    const move = rules.isLost(state) ? NO_SLOT : moveTo(rules, state, path[line.length]);
    if (move === NO_SLOT) break;
    state = rules.after(state, move);
  }
  return line;
}

export function pathOf(rules: Rules, line: readonly number[]): number[] {
  return line.map((state) => rules.cellOf(state));
}

/** Every cell that a path runs through: a slide is spelt out, and a wait is left out. */
export function cellsAlong(grid: Grid, path: readonly number[]): number[] {
  const cells = path.slice(0, 1);
  for (const to of path) {
    const from = cells.at(-1)!;
    const steps = grid.slotTo(from, to) === NO_SLOT ? grid.layout.distance(from, to) : 1;
    for (let step = 1; step <= steps; step++) cells.push(from + ((to - from) * step) / steps);
  }
  return cells;
}

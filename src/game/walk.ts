import { clamp, gap } from '../core/grid/geometry.ts';
import { slotsOf } from '../core/grid/slots.ts';
import { cellsAlong, moveTo } from '../core/rules/lines.ts';
import type { Run } from './run.ts';

const LONGEST_DRAG = 8;
/** Enough to turn corners, too little to go round the end of a wall to the cell behind it. */
const MOVES_PER_UNIT = 1.5;

/** The slots that lead to a visited cell through visited cells only. Empty where none do. */
export function walkBack(run: Run, target: number): number[] {
  const visited = (cell: number): boolean => run.visitsTo(cell) > 0;
  return visited(target) ? slotsTo(run, target, visited) : [];
}

/** The slots that follow a pointer to a nearby cell. Empty where that would solve anything. */
export function dragTowards(run: Run, target: number): number[] {
  const { grid } = run.maze;
  if (!grid.has(target)) return [];
  const [from, to] = [grid.layout.centre(run.cell), grid.layout.centre(target)];
  const direct = gap(from, to);
  const most = clamp(Math.ceil(direct * MOVES_PER_UNIT), 2, LONGEST_DRAG);
  return slotsTo(run, target, (_, moves) => moves <= most);
}

/** The one move that ends on a cell or slides over it. On the player's own cell, that is a wait. */
export function moveOver({ maze, rules, state, cell }: Run, target: number): number {
  const passes = (move: number): boolean =>
    cellsAlong(maze.grid, [cell, rules.cellOf(rules.after(state, move))]).includes(target, 1);
  return slotsOf(rules.moves(state)).find(passes) ?? moveTo(rules, state, target);
}

/** A breadth-first search whose cost depends on the cells it may enter, not on the maze. */
function slotsTo(
  { rules, state: origin }: Run,
  target: number,
  mayEnter: (cell: number, moves: number) => boolean,
): number[] {
  // A map visits what is added to it meanwhile, so it is the queue too.
  const reached = new Map([[origin, { from: origin, slot: 0, moves: 0 }]]);
  for (const [state, { moves }] of reached) {
    if (rules.cellOf(state) === target) {
      const slots: number[] = [];
      for (let at = state; at !== origin; at = reached.get(at)!.from)
        slots.push(reached.get(at)!.slot);
      return slots.reverse();
    }
    for (const slot of slotsOf(rules.moves(state))) {
      const next = rules.after(state, slot);
      if (reached.has(next) || !mayEnter(rules.cellOf(next), moves + 1)) continue;
      reached.set(next, { from: state, slot, moves: moves + 1 });
    }
  }
  return [];
}

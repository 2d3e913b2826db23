import { clamp } from '../core/grid/geometry.ts';
import { slotsOf } from '../core/grid/slots.ts';
import { Mark } from '../core/trace/board.ts';
import type { Run } from './run.ts';

const LONGEST_DRAG = 8;
/** Enough to turn corners, too little to go round the end of a wall to the cell behind it. */
const MOVES_PER_UNIT = 1.5;

/** The slots that lead to a visited cell through visited cells only. Empty where none do. */
export function walkBack(run: Run, target: number): number[] {
  const visited = (cell: number): boolean => run.board.mark(cell) !== Mark.None;
  return visited(target) ? slotsTo(run, target, visited) : [];
}

/** The slots that follow a pointer to a nearby cell. Empty where that would solve anything. */
export function dragTowards(run: Run, target: number): number[] {
  const { grid } = run.maze;
  if (!grid.has(target)) return [];
  const [from, to] = [grid.layout.centre(run.cell), grid.layout.centre(target)];
  const direct = Math.hypot(to.x - from.x, to.y - from.y);
  const most = clamp(Math.ceil(direct * MOVES_PER_UNIT), 2, LONGEST_DRAG);
  return slotsTo(run, target, (_, moves) => moves <= most);
}

/** A breadth-first search whose cost depends on the cells it may enter, not on the maze. */
function slotsTo(
  { maze: { grid, passages }, cell: origin }: Run,
  target: number,
  mayEnter: (cell: number, moves: number) => boolean,
): number[] {
  // A map visits what is added to it meanwhile, so it is the queue too.
  const reached = new Map([[origin, { from: origin, moves: 0 }]]);
  for (const [cell, { moves }] of reached) {
    if (cell === target) break;
    for (const slot of slotsOf(passages[cell])) {
      const next = grid.neighbour(cell, slot);
      if (reached.has(next) || !mayEnter(next, moves + 1)) continue;
      reached.set(next, { from: cell, moves: moves + 1 });
    }
  }
  const slots: number[] = [];
  for (let cell = target; reached.has(cell) && cell !== origin;) {
    const { from } = reached.get(cell)!;
    slots.push(grid.slotTo(from, cell));
    cell = from;
  }
  return slots.reverse();
}

// Puts the marks of a drawing in order.
import { descend, flood, UNREACHED } from '../../core/distances.ts';
import { InputError } from '../../core/errors.ts';
import { hasSlot, slotsOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import { SIDE_ORDERS } from '../../formats/read/side-orders.ts';
import { say } from '../../messages/phrase.ts';

const SLOTS = [0, 1, 2, 3];

const SPARE_TRIES = 2_000_000;

/**
 * The path through the marked cells, as far as it goes. `spare` is a mark that no path from start to
 * goal takes in.
 */
export function traceMarks(maze: Maze, marked: Uint8Array): { path: number[]; spare?: number } {
  const { grid, start, goals } = maze;
  for (const end of [start, ...goals]) marked[end] = 1;
  const passages = new Uint8Array(grid.size);
  const marks: number[] = [];
  for (let cell = marked.indexOf(1); cell >= 0; cell = marked.indexOf(1, cell + 1)) {
    marks.push(cell);
    for (const slot of slotsOf(maze.passages[cell])) {
      if (marked[grid.neighbour(cell, slot)]) passages[cell] |= 1 << slot;
    }
  }
  const trail = { ...maze, passages };
  const { distances, order } = flood(trail, [start]);
  const isGoal = new Set(goals);
  const goal = order.findLast((cell) => isGoal.has(cell));
  const path = descend(trail, distances, goal ?? order.at(-1)!)!.reverse();
  const isApart = (cell: number): boolean => marked[cell] === 1 && distances[cell] === UNREACHED;
  if (goal === undefined) {
    // Where the marks go on behind a wall, that is the step which the path takes.
    const beyond = SLOTS.map((slot) => grid.layout.neighbour(path.at(-1)!, slot)).find(isApart);
    return { path: beyond === undefined ? path : [...path, beyond] };
  }

  const onPath = new Uint8Array(grid.size);
  for (const cell of path) onPath[cell] = 1;
  const others = marks.filter((cell) => !onPath[cell] && !isGoal.has(cell));
  if (others.length === 0) return { path };
  const spare = others.find((cell) => isApart(cell) || slotsOf(passages[cell]).length < 2);
  if (spare !== undefined) return { path, spare };
  for (const other of goals) if (!onPath[other]) marked[other] = 0;
  const whole = throughAll(trail, marked, goal, path.length + others.length);
  return whole ? { path: whole } : { path, spare: others[0] };
}

/** A path that touches itself hides its order. Any order that takes in every mark is as long. */
function throughAll(
  { grid, passages, start }: Maze,
  marked: Uint8Array,
  goal: number,
  length: number,
): number[] | undefined {
  // Squares alternate like a chessboard's, so a path's length is odd or even by its ends alone.
  if ((length - 1 - grid.layout.distance(start, goal)) % 2 !== 0) return undefined;
  const free = marked.slice();
  const exits = (cell: number, order = SLOTS): number[] =>
    order
      .filter((slot) => hasSlot(passages[cell], slot))
      .map((slot) => grid.neighbour(cell, slot))
      .filter((next) => free[next]);
  const search = (
    choices: (cell: number) => number[],
    tries: number,
  ): number[] | undefined | 'gave up' => {
    const path: number[] = [];
    const untried = [[start]];
    while (untried.length > 0 && tries-- > 0) {
      const cell = untried.at(-1)!.shift();
      if (cell === undefined) {
        untried.pop();
        if (path.length > 0) free[path.pop()!] = 1;
      } else if (cell !== goal) {
        free[cell] = 0;
        path.push(cell);
        untried.push(choices(cell));
      } else if (path.length === length - 1) {
        return [...path, goal];
      }
    }
    for (const cell of path) free[cell] = 1;
    return untried.length > 0 ? 'gave up' : undefined;
  };
  // The tightest corner first, and no choice where a cell would be left with no way on.
  const tightest = (cell: number): number[] => {
    const room = (next: number): number => (next === goal ? 4 : exits(next).length);
    const nexts = exits(cell).sort((one, other) => room(one) - room(other));
    const forced = nexts.filter((next) => room(next) < 2);
    return forced.length > 1 ? [] : forced.length === 1 ? forced : nexts;
  };
  // Most such paths come from a depth-first search that tries the sides in one fixed order.
  for (const order of SIDE_ORDERS) {
    const path = search((cell) => exits(cell, order), 2 * length);
    if (path !== 'gave up') return path;
  }
  const path = search(tightest, 2 * length + SPARE_TRIES);
  if (path === 'gave up') throw new InputError(say.checking.tangled());
  return path;
}

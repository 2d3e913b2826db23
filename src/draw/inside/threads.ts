import { NO_SLOT, slotsOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import { Mark, type Board } from '../../core/trace/board.ts';
import { cellsOf, LONGEST_THREAD, reeledIn } from '../puzzle.ts';
import type { Scene } from '../scene.ts';

/** How a thread runs through a cell. `NO_SLOT` ends it at the centre. */
type Pass = readonly [entry: number, exit: number];

/** A thread, by cell. A frame asks only about cells in sight, so a long one costs no more. */
export type Course = (cell: number) => readonly Pass[];

export interface Threads {
  readonly thread: Course;
  /** Where the thread has lain before it was reeled in. */
  readonly trail: Course;
  readonly guide: Course;
}

/** The threads of a scene, as one finds them who has yet to walk a `route`, from its first cell. */
export function threadsOf(
  { maze, board, line, guide, guideLine }: Scene,
  route: readonly number[],
): Threads {
  const hinted = guide
    ? courseOn(guide, Mark.Thread)
    : courseAlong(maze, cellsOf(maze, guideLine ?? []));
  if (!line) {
    const unlaid = new Set(
      route.slice(route.length - unlaidCount(board.thread(route.length), route)),
    );
    const course = courseOn(board, Mark.Thread);
    return {
      thread: (cell) => (unlaid.has(cell) ? [] : course(cell)),
      trail: courseOn(board, Mark.Abandoned),
      guide: hinted,
    };
  }
  const played = line.slice(-LONGEST_THREAD);
  const [held, walked] = [reeledIn(played), played].map((states) => {
    const cells = cellsOf(maze, states);
    return courseAlong(maze, cells.slice(0, cells.length - unlaidCount(cells, route)));
  });
  return {
    thread: held,
    trail: (cell) => (held(cell).length > 0 ? [] : walked(cell).slice(-4)),
    guide: hinted,
  };
}

/** How many of a thread's last cells are still to be walked. */
function unlaidCount(thread: readonly number[], route: readonly number[]): number {
  let shared = 0;
  while (shared < route.length && thread.at(-1 - shared) === route.at(-1 - shared)) shared++;
  return Math.max(0, shared - 1);
}

function courseOn(board: Board, mark: Mark): Course {
  const { grid, passages } = board;
  return (cell) => {
    const marked = board.mark(cell) === mark;
    // A trail also leads out of the cell where the thread turned another way.
    if (!marked && board.mark(cell) !== Mark.Thread) return [];
    const entry = marked ? board.link(cell) : NO_SLOT;
    const exits = slotsOf(passages[cell]).filter((slot) => {
      const next = grid.neighbour(cell, slot);
      return board.mark(next) === mark && board.parent(next) === cell;
    });
    if (exits.length === 0) return marked ? [[entry, NO_SLOT]] : [];
    return exits.map((exit, index) => [index === 0 ? entry : NO_SLOT, exit]);
  };
}

function courseAlong({ grid }: Maze, cells: readonly number[]): Course {
  const passes = new Map<number, Pass[]>();
  cells.forEach((cell, at) => {
    const pass: Pass = [grid.slotTo(cell, cells[at - 1]), grid.slotTo(cell, cells[at + 1])];
    passes.set(cell, [...(passes.get(cell) ?? []), pass]);
  });
  return (cell) => passes.get(cell) ?? [];
}

import { NO_CELL } from '../core/grid/layout.ts';
import { slotsOf } from '../core/grid/slots.ts';
import type { SolverId } from '../core/solvers/table.ts';
import { Mark, type Board } from '../core/trace/board.ts';
import type { Cursor } from '../core/trace/cursor.ts';
import { listing } from '../core/trace/listing.ts';
import { stepAt } from '../core/trace/trace.ts';
import { say, type Phrase } from '../messages/phrase.ts';

/** The solvers whose next cell follows from what is shown. */
export const PREDICTABLE: readonly SolverId[] = ['dfs', 'bfs', 'dijkstra', 'astar', 'greedy'];

/** The next position from which the search chooses a cell, if it has a choice left to make. */
export function nextQuestion(
  { timeline: { trace }, length }: Cursor,
  from: number,
): number | undefined {
  // The first cell to be taken is the start, which is no question.
  const first = stepAt(trace, 0).script.order === 'newest' ? 1 : 2;
  for (let index = Math.max(first, from); index < length; index++) {
    const { script, line, cell } = stepAt(trace, index);
    const leavesStart = line.backtrack && cell === stepAt(trace, 0).cell;
    if (script.order === 'newest' ? line.list && !leavesStart : line.list === 'remove')
      return index;
  }
  return undefined;
}

/** Why the search could not rightly go to a cell next. Nothing where it could, whether or not it will. */
export function objection(cursor: Cursor, cell: number): Phrase | undefined {
  const { board } = cursor;
  const order = cursor.step?.script.order;
  if (order === 'newest') return againstDepthFirst(board, cell);
  if (!board.isListed(cell)) return say.predict.notWaiting();
  const entries = listing(cursor);
  if (order === 'oldest') {
    // Neighbours may be queued in any order, so all cells of one distance tie.
    const [least, own] = [entries[0].cell, cell].map((each) => depthOf(board, each));
    return own > least ? say.predict.farther(own, least) : undefined;
  }
  const [least, own] = [entries[0].value!, entries.find((entry) => entry.cell === cell)!.value!];
  return own > least ? say.predict.higher() : undefined;
}

function againstDepthFirst(board: Board, cell: number): Phrase | undefined {
  const { grid, passages, head } = board;
  const fresh = slotsOf(passages[head])
    .map((slot) => grid.neighbour(head, slot))
    .filter((next) => board.mark(next) === Mark.None);
  if (fresh.length > 0) return fresh.includes(cell) ? undefined : say.predict.goesOn();
  return cell === board.parent(head) ? undefined : say.predict.goesBack();
}

function depthOf(board: Board, cell: number): number {
  let depth = 0;
  for (let at = board.parent(cell); at !== NO_CELL; at = board.parent(at)) depth++;
  return depth;
}

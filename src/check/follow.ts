import { NO_CELL } from '../core/grid/layout.ts';
import { hasSlot, NO_SLOT, slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { moveTo } from '../core/rules/lines.ts';
import { rulesOf } from '../core/rules/table.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Route } from './route.ts';

const { problems } = say.checking;

/** What came of following a route. */
export interface Outcome {
  readonly route: Route;
  /** Cells of its lattice, as far as the steps were sound. */
  readonly path: number[];
  /** `index` is the place in the route that cannot be reached, or its length where it ends too soon. */
  readonly fault?: { readonly index: number; readonly problem: Phrase };
}

/** Plays a route by the maze's rules, up to its first bad step. */
export function follow(route: Route): Outcome {
  const { lattice, cells, name } = route;
  const { maze } = lattice;
  const rules = rulesOf(maze);
  const path: number[] = [];
  const failed = (index: number, problem: Phrase): Outcome => ({
    route,
    path,
    fault: { index, problem },
  });
  if (cells[0] !== maze.start) return failed(0, problems.wrongStart(name(0)));

  path.push(maze.start);
  let state = rules.start;
  let arrival: { index: number; length: number } | undefined;
  for (let index = 1; index < cells.length; index++) {
    if (rules.isWon(state)) arrival ??= { index, length: path.length };
    if (arrival && maze.puzzle) break;
    const move = moveTo(rules, state, cells[index]);
    // A place that is printed twice is no step.
    if (move === NO_SLOT && cells[index] === cells[index - 1]) continue;
    if (move === NO_SLOT) {
      const cause = causeOf(maze, cells[index - 1], cells[index]);
      return failed(index, problems[cause](index, name(index - 1), name(index)));
    }
    state = rules.after(state, move);
    if (rules.isLost(state)) return failed(index, problems.caught(index, name(index)));
    path.push(cells[index]);
  }
  // A plain walk may leave the goal and come back. A puzzle ends with its first win.
  const wentOn = maze.puzzle && arrival && cells[cells.length - 1] !== path.at(-1);
  if (rules.isWon(state) && !wentOn) return { route, path };
  if (!arrival) return failed(cells.length, problems.stopsShort(name(cells.length - 1)));
  path.length = arrival.length;
  return failed(arrival.index, problems.pastGoal(arrival.index, name(arrival.index - 1)));
}

function causeOf(
  { grid, passages, puzzle }: Maze,
  from: number,
  to: number,
): 'outside' | 'wall' | 'jump' | 'diagonal' | 'againstRules' {
  if (to === NO_CELL) return 'outside';
  const slot = grid.slotTo(from, to);
  if (slot !== NO_SLOT) return hasSlot(passages[from], slot) ? 'againstRules' : 'wall';
  if (grid.layout.distance(from, to) === 1) return 'wall';
  if (puzzle?.rules === 'ice') return 'againstRules';
  const [one, other] = [grid.layout.centre(from), grid.layout.centre(to)];
  return Math.abs(one.x - other.x) === 1 && Math.abs(one.y - other.y) === 1 ? 'diagonal' : 'jump';
}

/** An answer that holds in tiles as far as it goes is too short, even if it would arrive in cells. */
export function stopsShortInTiles({ route, fault }: Outcome): boolean {
  return route.lattice.unit === 'tiles' && fault?.index === route.cells.length;
}

/** True where a search could have visited the places in this order: each joins an earlier one. */
export function isSearchOrder({ lattice, cells }: Route): boolean {
  const { grid, passages, start } = lattice.maze;
  if (cells[0] !== start) return false;
  const inReach = new Uint8Array(grid.size);
  inReach[start] = 1;
  let jumps = false;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (!inReach[cell]) return false;
    let joined = index === 0 || cell === cells[index - 1];
    for (const slot of slotsOf(passages[cell])) {
      const next = grid.neighbour(cell, slot);
      inReach[next] = 1;
      joined ||= next === cells[index - 1];
    }
    jumps ||= !joined;
  }
  return jumps;
}

/** Follows routes, likeliest first: the first that is valid, or else the first, or the `furthest`. */
export function bestOf(routes: Iterable<Route>, furthest = false): Outcome | undefined {
  let best: Outcome | undefined;
  for (const route of routes) {
    const outcome = follow(route);
    if (!outcome.fault && !route.flaw) return outcome;
    if (!best || (furthest && outcome.path.length > best.path.length)) best = outcome;
  }
  return best;
}

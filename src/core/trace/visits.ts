import { NO_CELL } from '../grid/layout.ts';
import { NO_SLOT, slotsOf } from '../grid/slots.ts';
import type { Maze } from '../maze.ts';
import { moveTo } from '../rules/lines.ts';
import { rulesOf } from '../rules/table.ts';
import type { Outcome } from '../solvers/solver.ts';
import { Mark } from './board.ts';
import { defineScript, REEL, THREAD, type Tracer } from './script.ts';

const walk = defineScript(
  { id: 'yourWalk' },
  { start: THREAD, loop: {}, backtrack: REEL, advance: THREAD },
);

const spread = defineScript(
  { id: 'yourSpread' },
  { loop: {}, visit: { mark: Mark.Visited, link: true }, lay: THREAD },
);

type Visits = Omit<Outcome, 'peak'>;

/**
 * Traces the cells that somebody's program listed: as one thread, where a walk with backtracks can
 * take them in that order, and else as a search that spreads. The path is the way to the first goal.
 */
export function traceVisits(maze: Maze, cells: readonly number[], trace: Tracer): Visits {
  trace.begin(maze.grid, maze.passages);
  if (maze.puzzle) return followMoves(maze, cells, trace);
  const follow = followWalk(maze, cells) ? followWalk : followSpread;
  return { path: follow(maze, cells, trace)!.path, visited: countDifferent(maze, cells) };
}

/** Nothing where a cell is neither on the thread nor next to it. */
function followWalk(
  maze: Maze,
  cells: readonly number[],
  trace?: Tracer,
): Pick<Visits, 'path'> | undefined {
  const { grid } = maze;
  const goals = new Set(maze.goals);
  /** By cell: how long the thread is up to it, or 0 off the thread. */
  const depths = new Int32Array(grid.size);
  const thread: number[] = [];
  let path: number[] | null = null;
  trace?.phase(walk.script);
  for (const cell of cells) {
    const fork = depths[cell] > 0 ? cell : bestNeighbour(maze, cell, depths);
    if (fork === NO_CELL && thread.length > 0) return undefined;
    // Many programs leave their backtracks out, and name only the next new cell.
    while (fork !== NO_CELL && thread.at(-1) !== fork) {
      const left = thread.pop()!;
      depths[left] = 0;
      trace?.step(walk.line.backtrack, left);
    }
    if (fork === cell) continue;
    depths[cell] = thread.push(cell);
    if (fork === NO_CELL) trace?.step(walk.line.start, cell);
    else trace?.step(walk.line.advance, cell, grid.slotTo(cell, fork));
    if (!path && goals.has(cell) && thread[0] === maze.start) path = [...thread];
  }
  return { path };
}

function followSpread(maze: Maze, cells: readonly number[], trace?: Tracer): Pick<Visits, 'path'> {
  const { grid, start } = maze;
  const goals = new Set(maze.goals);
  /** By cell: the higher, the earlier it was visited, or 0 where it was not. */
  const ages = new Int32Array(grid.size);
  const parents = new Int32Array(grid.size);
  const linkOf = (cell: number): number =>
    parents[cell] === NO_CELL ? NO_SLOT : grid.slotTo(cell, parents[cell]);
  trace?.phase(spread.script);
  for (const [at, cell] of cells.entries()) {
    if (ages[cell] === 0) {
      parents[cell] = bestNeighbour(maze, cell, ages);
      ages[cell] = cells.length - at;
    }
    trace?.step(spread.line.visit, cell, linkOf(cell));
  }
  const path: number[] = [];
  const goal = cells.find((cell) => goals.has(cell)) ?? NO_CELL;
  for (let cell = goal; cell !== NO_CELL; cell = parents[cell]) path.push(cell);
  if (path.reverse()[0] !== start) return { path: null };
  for (const cell of path) trace?.step(spread.line.lay, cell, linkOf(cell));
  return { path };
}

/** Under rules the cells are moves, and each leads to a state of its own. */
function followMoves(maze: Maze, cells: readonly number[], trace: Tracer): Visits {
  const rules = rulesOf(maze);
  const line = [rules.start];
  trace.phase(walk.script);
  trace.step(walk.line.start, 0);
  for (const cell of cells.slice(1)) {
    const move = moveTo(rules, line.at(-1)!, cell);
    if (move === NO_SLOT) break;
    trace.step(walk.line.advance, line.length);
    line.push(rules.after(line.at(-1)!, move));
  }
  const path = cells.slice(0, line.length);
  const parents = Int32Array.from(line, (_, node) => node - 1);
  trace.nameNodes({ states: Float64Array.from(line), parents, cells: Int32Array.from(path) });
  return { path: rules.isWon(line.at(-1)!) ? path : null, visited: new Set(line).size };
}

/** Of the cells that a passage leads to, the one with the highest rank above 0. */
function bestNeighbour({ grid, passages }: Maze, cell: number, ranks: Int32Array): number {
  let best = NO_CELL;
  for (const slot of slotsOf(passages[cell])) {
    const next = grid.neighbour(cell, slot);
    if (ranks[next] > (best === NO_CELL ? 0 : ranks[best])) best = next;
  }
  return best;
}

function countDifferent({ grid }: Maze, cells: readonly number[]): number {
  const seen = new Uint8Array(grid.size);
  for (const cell of cells) seen[cell] = 1;
  return seen.reduce((count, each) => count + each, 0);
}

// Plays directions from the start, a tile or a cell at a time.
import { InputError } from '../../core/errors.ts';
import type { Point } from '../../core/grid/geometry.ts';
import { hasSlot } from '../../core/grid/slots.ts';
import { HEADINGS } from '../../core/grid/square.ts';
import type { Maze } from '../../core/maze.ts';
import { WAIT } from '../../core/rules/rules.ts';
import { rulesOf } from '../../core/rules/table.ts';
import { say } from '../../messages/phrase.ts';
import { bestOf, follow, stopsShortInTiles, type Outcome } from '../follow.ts';
import { otherLattice, ownLattice, type Lattice, type Unit } from '../lattices.ts';
import { isSameCounting, placeName, type Counting, type Route } from '../route.ts';
import type { Directions } from './directions.ts';

/** So many straight runs show whether moves come in twos. */
const TELLING_RUNS = 8;
const NEAR_MERIT = 8;

export function followMoves(
  maze: Maze,
  readings: readonly Directions[],
  counting?: Counting,
): Outcome {
  const { shape } = maze.grid.plan;
  if (shape !== 'square') throw new InputError(say.checking.needsSquares(shape));
  const sound = readings.filter(({ problem }) => !problem);
  if (sound.length === 0) throw new InputError(readings[0].problem!);
  for (const lattice of counting ? [ownLattice(maze), otherLattice(maze)] : []) {
    const known =
      lattice && sound.find((each) => isSameCounting(countingOf(lattice, each), counting));
    if (known) return follow(routeOf(lattice, known));
  }
  const on = (lattice: Lattice): Outcome => {
    const routes = sound.map((reading) => routeOf(lattice, reading));
    return bestOf(routes, true)!;
  };
  const own = on(ownLattice(maze));
  const lattice = own.fault && !stopsShortInTiles(own) && otherLattice(maze);
  if (!lattice) return own;
  const other = on(lattice);
  if (!other.fault) return other;
  const { moves } = sound[0];
  const unit = likelyUnit(moves);
  if (unit) return unit === lattice.unit ? other : own;
  // Each step that a reading gets further speaks for it, and so does ending near the goal.
  const merit = ({ path, route }: Outcome): number =>
    path.length + (endsNearGoal(route.lattice.maze, moves) ? NEAR_MERIT : 0);
  return merit(other) > merit(own) + 1 ? other : own;
}

/** True where the moves, walls aside, end as near a goal as one wrong move would leave them. */
function endsNearGoal({ grid, start, goals }: Maze, moves: readonly number[]): boolean {
  let { x, y } = grid.layout.centre(start);
  for (const move of moves) {
    x += HEADINGS[move]?.[0] ?? 0;
    y += HEADINGS[move]?.[1] ?? 0;
  }
  const near = (goal: Point): boolean => Math.abs(goal.x - x) + Math.abs(goal.y - y) <= 2;
  return goals.some((goal) => near(grid.layout.centre(goal)));
}

/** From cell to cell is two tiles, so in tiles nearly every straight run is even. */
function likelyUnit(moves: readonly number[]): Unit | undefined {
  let [runs, even, length] = [0, 0, 0];
  for (let at = 0; at < moves.length; at++) {
    length++;
    if (moves[at] === moves[at + 1]) continue;
    runs++;
    even += 1 - (length % 2);
    length = 0;
  }
  if (runs < TELLING_RUNS) return undefined;
  if (even > runs * 0.75) return 'tiles';
  return even < runs / 2 ? 'cells' : undefined;
}

function countingOf({ unit }: Lattice, { note }: Directions): Counting {
  return say.checking.read.moves(note, say.checking.units[unit]());
}

/** It ends with the first move that cannot be made. */
function routeOf(lattice: Lattice, directions: Directions): Route {
  const { moves } = directions;
  const { grid, start } = lattice.maze;
  const rules = rulesOf(lattice.maze);
  const cells = [start];
  let state = rules.start;
  for (const move of moves) {
    const cell = rules.cellOf(state);
    if (!rules.isLost(state) && hasSlot(rules.moves(state), move)) {
      state = rules.after(state, move);
      cells.push(rules.cellOf(state));
    } else if (move === WAIT) {
      cells.push(cell);
    } else {
      cells.push(grid.layout.neighbour(cell, move));
      break;
    }
  }

  return {
    lattice,
    cells,
    name: (index) =>
      cells[index] < 0
        ? placeName(grid, cells[index - 1], HEADINGS[moves[index - 1]])
        : placeName(grid, cells[index]),
    notes: [countingOf(lattice, directions)],
  };
}

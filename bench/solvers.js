// Solving against peers on the same map: long searches, weighted ones and many short ones.
import assert from 'node:assert/strict';
import EasyStar from 'easystarjs';
import PathFinding from 'pathfinding';
import { best, bestOf, clew, row } from './measure.js';

const { fromGrid, generate, solve, solvers, toText } = clew;
const SIDE = 1000;
const maze = generate({ seed: 'bench', size: SIDE });

// The peers search tiles, where walls take room too, so each move of ours is two of theirs.
const tiles = toText(maze, { style: 'tiles' })
  .trimEnd()
  .split('\n')
  .map((row) => Array.from(row, (tile) => (tile === '#' ? 1 : 0)));
const ends = [1, 1, 2 * SIDE - 1, 2 * SIDE - 1];
const tilesOnPath = 2 * solve(maze).path.length - 1;

/** A search of some rows, in which the number of a floor tile is its cost too, except that 0 costs 1. */
function easystarOn(rows, floors) {
  const finder = new EasyStar.js();
  finder.setGrid(rows);
  finder.setAcceptableTiles(floors);
  for (const floor of floors) finder.setTileCost(floor, floor || 1);
  finder.enableSync();
  return (...fromTo) => {
    let path;
    finder.findPath(...fromTo, (found) => (path = found));
    finder.calculate();
    return path;
  };
}

function easystar() {
  assert.equal(easystarOn(tiles, [0])(...ends).length, tilesOnPath);
}

function pathfinding() {
  const path = new PathFinding.AStarFinder().findPath(...ends, new PathFinding.Grid(tiles));
  assert.equal(path.length, tilesOnPath);
}

let lot = 1;
const below = (bound) => (lot = (lot * 48_271) % 0x7fff_ffff) % bound;

// Weighted tiles, from corner to corner. Each side is handed its grid first, and only searches are timed.
const WIDE = 500;
const rowsOf = (costAt) =>
  Array.from({ length: WIDE }, (_, y) =>
    Array.from({ length: WIDE }, (_, x) => costAt(y * WIDE + x)),
  );

async function raceOn(rows) {
  const map = fromGrid(rows, { cost: (value) => value });
  const least = solve(map, { solver: 'dijkstra' }).cost;
  const findPath = easystarOn(rows, [...new Set(rows.flat())]);
  const { ours, peer } = await bestOf(3, {
    ours: () => assert.equal(solve(map, { solver: 'astar' }).cost, least),
    peer() {
      const path = findPath(0, 0, WIDE - 1, WIDE - 1).slice(1);
      assert.equal(
        path.reduce((sum, { x, y }) => sum + rows[y][x], 0),
        least,
      );
    },
  });
  return peer / ours;
}

/** A game's map, a fifth of it rocks, and 1,000 trips to a place up to ten tiles away each way. */
function errands(side) {
  const rows = Array.from({ length: side }, () =>
    Array.from({ length: side }, () => Number(below(5) === 0)),
  );
  const map = fromGrid(rows);
  const trips = [];
  while (trips.length < 1000) {
    const from = [10 + below(side - 20), 10 + below(side - 20)];
    const to = from.map((place) => place - 10 + below(21));
    if (String(from) === String(to) || [from, to].some(([x, y]) => rows[y][x])) continue;
    const { path } = solve(map, { solver: 'bfs', from, to });
    if (path) trips.push({ from, to, length: path.length });
  }
  const by = (solver) => () => trips.map(({ from, to }) => solve(map, { solver, from, to }).path);
  return { rows, trips, by };
}

async function* shortSearches() {
  const { rows, trips, by } = errands(SIDE);
  const findPath = easystarOn(rows, [0]);
  const tasks = {
    bfs: by('bfs'),
    astar: by('astar'),
    peer: () => trips.map(({ from, to }) => findPath(...from, ...to)),
  };
  for (const task of Object.values(tasks)) {
    task().forEach((path, at) => assert.equal(path.length, trips[at].length));
  }
  const times = await bestOf(5, tasks);
  for (const [solver, name] of Object.entries({ bfs: 'breadth-first', astar: 'A\\*' })) {
    const measurement = `1,000 short ${name} searches on 1000×1000, times as fast as easystarjs`;
    yield row(measurement, times.peer / times[solver], { atLeast: 2 });
  }
}

export async function* headlines() {
  const times = await bestOf(3, {
    bfs: () => solve(maze, { solver: 'bfs' }),
    astar: () => solve(maze, { solver: 'astar' }),
    easystar,
    pathfinding,
  });
  yield row(
    'Solving 1000×1000 breadth-first, times as fast as easystarjs',
    times.easystar / times.bfs,
    { atLeast: 40 },
  );
  yield row(
    'Solving 1000×1000 by A\\*, times as fast as PathFinding.js',
    times.pathfinding / times.astar,
    { atLeast: 10 },
  );
  const weighted = await raceOn(rowsOf(() => 1 + below(9)));
  yield row('A\\* on 500×500 costs of 1 to 9, times as fast as easystarjs', weighted, {
    atLeast: 6,
  });
  yield* shortSearches();
}

export async function* details() {
  const unlimited = Object.keys(solvers).filter((id) => solvers[id].mostCells === undefined);
  for (const solver of unlimited) {
    yield row(`${solver} on 1000×1000`, await best(2, () => solve(maze, { solver })), {
      unit: 'ms',
    });
  }
  const { costs } = generate({ seed: 'bench', size: WIDE, terrain: 60 });
  const patchy = await raceOn(rowsOf((cell) => costs[cell]));
  yield row('astar on 500×500 of terrain=60, times as fast as easystarjs', patchy);

  const largest = generate({ seed: 'bench', size: 4096 });
  for (const solver of ['bfs', 'astar']) {
    const perCell = async (each) =>
      (await best(1, () => solve(each, { solver }))) / solve(each, { solver }).visited;
    const growth = (await perCell(largest)) / (await perCell(maze));
    yield row(`${solver}, time a cell at 4096×4096 against 1000×1000`, growth, { atMost: 2 });
  }

  // Dead-end filling looks at the whole maze by its nature.
  const small = generate({ seed: 'bench', size: 100 });
  for (const solver of unlimited.filter((id) => id !== 'dead-end-filling')) {
    const nextDoor = (each) => {
      // From a dead end, every solver's first move is the one to the goal.
      const from = each.passages.indexOf(1);
      return () => solve(each, { solver, from, to: each.grid.neighbour(from, 0) });
    };
    const times = await bestOf(1, { small: nextDoor(small), largest: nextDoor(largest) });
    yield row(`${solver}, one move on 4096×4096 against 100×100`, times.largest / times.small, {
      atMost: 2,
    });
  }
}

// Solving a million cells: against peers on the same maze, and against our own breadth-first search.
import assert from 'node:assert/strict';
import EasyStar from 'easystarjs';
import PathFinding from 'pathfinding';
import { bestOf, clew, report } from './measure.js';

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

const unlimited = Object.keys(solvers).filter((id) => solvers[id].mostCells === undefined);
const ours = Object.fromEntries(unlimited.map((solver) => [solver, () => solve(maze, { solver })]));
const best = bestOf(3, { ...ours, easystar, pathfinding });

report('bfs, times as fast as easystarjs', best.easystar / best.bfs, { atLeast: 20 });
report('astar, times as fast as pathfinding', best.pathfinding / best.astar, { atLeast: 10 });
for (const solver of unlimited.filter((id) => id !== 'bfs')) {
  report(`${solver}, time against bfs`, best[solver] / best.bfs);
}

// Weighted tiles, from corner to corner. Each side is handed its grid first, and only searches are timed.
const WIDE = 500;
const rowsOf = (costAt) =>
  Array.from({ length: WIDE }, (_, y) =>
    Array.from({ length: WIDE }, (_, x) => costAt(y * WIDE + x)),
  );

function raceOn(rows) {
  const map = fromGrid(rows, { cost: (value) => value });
  const least = solve(map, { solver: 'dijkstra' }).cost;
  const findPath = easystarOn(rows, [...new Set(rows.flat())]);
  const { ours, peer } = bestOf(7, {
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

let lot = 1;
const scattered = rowsOf(() => 1 + ((lot = (lot * 48_271) % 0x7fff_ffff) % 9));
report('astar on 500×500 costs of 1 to 9, times as fast as easystarjs', raceOn(scattered), {
  atLeast: 6,
});
const { costs } = generate({ seed: 'bench', size: WIDE, terrain: 60 });
report(
  'astar on 500×500 of terrain=60, times as fast as easystarjs',
  raceOn(rowsOf((cell) => costs[cell])),
);

const largest = generate({ seed: 'bench', size: 4096 });
for (const solver of ['bfs', 'astar']) {
  const perCell = (each) =>
    bestOf(2, { run: () => solve(each, { solver }) }).run / solve(each, { solver }).visited;
  report(
    `${solver}, time a cell at 4096×4096 against 1000×1000`,
    perCell(largest) / perCell(maze),
    {
      atMost: 2,
    },
  );
}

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

/** A tile's number is its cost too, except that 0 costs 1. */
function easystarPath(grid, floors, fromTo) {
  const finder = new EasyStar.js();
  let path;
  finder.setGrid(grid);
  finder.setAcceptableTiles(floors);
  for (const floor of floors) finder.setTileCost(floor, floor || 1);
  finder.enableSync();
  finder.findPath(...fromTo, (found) => (path = found));
  finder.calculate();
  return path;
}

function easystar() {
  assert.equal(easystarPath(tiles, [0], ends).length, tilesOnPath);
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

// Terrain on tiles, which both search as they are. Both start from the rows, so both pay for setting up.
const WIDE = 500;
const { costs } = generate({ seed: 'bench', size: WIDE, terrain: 60 });
const rows = Array.from({ length: WIDE }, (_, row) => [
  ...costs.subarray(row * WIDE, (row + 1) * WIDE),
]);
const weighted = () => solve(fromGrid(rows, { cost: (value) => value }), { solver: 'astar' }).cost;
const least = weighted();

function easystarWeighted() {
  const path = easystarPath(rows, [1, ...Object.values(clew.TERRAINS)], [0, 0, WIDE - 1, WIDE - 1]);
  assert.equal(
    path.slice(1).reduce((sum, { x, y }) => sum + rows[y][x], 0),
    least,
  );
}

const onTerrain = bestOf(5, { weighted, easystarWeighted });
report(
  'astar on 500×500 of terrain, times as fast as easystarjs',
  onTerrain.easystarWeighted / onTerrain.weighted,
  { atLeast: 6 },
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

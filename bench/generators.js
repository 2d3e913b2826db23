// Generators against their peers, against our own dfs, on each shape and at the largest size.
import peerGenerator from '@sbj42/maze-generator';
import { Map as rotMaps } from 'rot-js';
import { bestOf, clew, peakMegabytes, report } from './measure.js';

const SIDE = 1000;
const LARGEST = 4096;
/** rot-js counts wall tiles as well as cells. */
const TILES = 2 * SIDE + 1;

/** By generator: how many times the cost of dfs it may have. */
const ALLOWANCES = {
  division: 15,
  prim: 5,
  kruskal: 7,
  bfs: 5,
  hybrid: 15,
  tiled: 5,
  'hunt-and-kill': 5,
  'growing-tree': 5,
  eller: 5,
  sidewinder: 5,
  'binary-tree': 5,
};
const SHAPES = [
  ['hex', SIDE, 1.5],
  ['triangle', SIDE, 1.5],
  ['circle', 512, 3],
];

const ours = (recipe) => () => clew.generate({ seed: 'bench', size: SIDE, ...recipe });

/**
 * Each task's best time for one maze. A timing covers several, because the forced collection before
 * it throws compiled code away, and compiling again takes half as long as a quick maze.
 */
function perMaze(rounds, mazes, tasks) {
  const repeated = Object.entries(tasks).map(([name, task]) => [
    name,
    () => Array.from({ length: mazes }, () => void task()),
  ]);
  const best = Object.entries(bestOf(rounds, Object.fromEntries(repeated)));
  return Object.fromEntries(best.map(([name, time]) => [name, time / mazes]));
}

// The shapes go first: the square figures must hold once the engine has seen them all.
for (const [shape, size, atMost] of SHAPES) {
  const shaped = ours({ shape, size });
  const share = shaped().grid.cellCount / SIDE ** 2;
  const times = perMaze(2, 5, { square: ours(), shaped });
  const ratio = times.shaped / share / times.square;
  report(`dfs on ${shape}, cost per cell against square`, ratio, { atMost });
}

const rotMap = (Kind) => () => new Kind(TILES, TILES).create(() => {});
const PEERS = {
  dfs: {
    name: '@sbj42/maze-generator',
    atLeast: 4,
    rounds: 3,
    mazes: 10,
    peer: () => peerGenerator.generate(SIDE, SIDE, {}),
  },
  eller: {
    name: 'rot-js EllerMaze',
    atLeast: 2,
    rounds: 2,
    mazes: 5,
    peer: rotMap(rotMaps.EllerMaze),
  },
  division: {
    name: 'rot-js DividedMaze',
    atLeast: 50,
    rounds: 1,
    mazes: 1,
    peer: rotMap(rotMaps.DividedMaze),
  },
};
for (const [algo, { name, atLeast, rounds, mazes, peer }] of Object.entries(PEERS)) {
  const times = perMaze(rounds, mazes, { ours: ours({ algo }), peer });
  report(`${algo}, times as fast as ${name}`, times.peer / times.ours, { atLeast });
}

const algos = ['dfs', ...Object.keys(ALLOWANCES)];
const times = perMaze(2, 4, Object.fromEntries(algos.map((algo) => [algo, ours({ algo })])));
report('dfs, time per cell', (times.dfs * 1e6) / SIDE ** 2, { unit: 'ns' });
for (const [algo, atMost] of Object.entries(ALLOWANCES)) {
  report(`${algo}, cost against dfs`, times[algo] / times.dfs, { atMost });
}
for (const algo of ['wilson', 'aldous-broder']) {
  report(`${algo}, cost against dfs`, bestOf(1, { walk: ours({ algo }) }).walk / times.dfs);
}

for (const algo of algos) {
  const { largest } = bestOf(1, { largest: ours({ algo, size: LARGEST }) });
  report(
    `${algo}, cost per cell at ${LARGEST}×${LARGEST} against ${SIDE}×${SIDE}`,
    largest / LARGEST ** 2 / (times[algo] / SIDE ** 2),
    { atMost: algo === 'kruskal' ? 4 : 2 },
  );
}

report(
  `dfs at ${LARGEST}×${LARGEST}, peak memory`,
  peakMegabytes(({ generate }) => generate({ seed: 'bench', size: 4096 })),
  { atMost: 300, unit: 'MB' },
);

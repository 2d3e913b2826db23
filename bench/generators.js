// Generators against their peers, on each shape and at the largest size.
import peerGenerator from '@sbj42/maze-generator';
import { Map as rotMaps } from 'rot-js';
import { best, bestOf, clew, peakMegabytes, row, time } from './measure.js';

const SIDE = 1000;
/** rot-js counts wall tiles as well as cells. */
const TILES = 2 * SIDE + 1;
/** The random walks stop short of the largest size. */
const WALKS = ['wilson', 'aldous-broder'];
const SHAPES = { hex: SIDE, triangle: SIDE, circle: 512 };

const ours = (recipe) => () => clew.generate({ seed: 'bench', size: SIDE, ...recipe });
const rotMap = (Kind) => () => new Kind(TILES, TILES).create(() => {});

export async function* headlines() {
  // The figures for squares must hold once the engine has seen every shape.
  for (const [shape, size] of Object.entries(SHAPES)) ours({ shape, size })();
  const { dfs, peer } = await bestOf(7, {
    dfs: ours(),
    peer: () => peerGenerator.generate(SIDE, SIDE, {}),
  });
  yield row('Generating 1000×1000 depth-first', dfs, { unit: 'ms' });
  yield row('The same, times as fast as @sbj42/maze-generator', peer / dfs, { atLeast: 5 });
  yield row(
    'Generating 4096×4096 depth-first: peak memory',
    peakMegabytes(({ generate }) => generate({ seed: 'bench', size: 4096 })),
    { atMost: 300, unit: 'MB' },
  );
}

export async function* details() {
  for (const [algo, Kind, atLeast] of [
    ['eller', 'EllerMaze', 2],
    ['division', 'DividedMaze', 50],
  ]) {
    const times = await bestOf(1, { ours: ours({ algo }), peer: rotMap(rotMaps[Kind]) });
    yield row(`${algo}, times as fast as rot-js ${Kind}`, times.peer / times.ours, { atLeast });
  }
  for (const [shape, size] of Object.entries(SHAPES)) {
    yield row(`dfs on ${shape} of size ${size}`, await best(2, ours({ shape, size })), {
      unit: 'ms',
    });
  }
  for (const algo of Object.keys(clew.generators)) {
    yield row(`${algo} at 1000×1000`, await best(1, ours({ algo })), { unit: 'ms' });
    if (WALKS.includes(algo)) continue;
    yield row(`${algo} at 4096×4096`, await time(ours({ algo, size: 4096 })), { unit: 'ms' });
  }
}

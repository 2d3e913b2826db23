// Every generator and solver on small and on long thin mazes, to find a size that one is slow at.
import { best, clew, row } from './measure.js';

const SIZES = ['10x10', '100x100', '4096x4', '4x4096'];
/** Their cost is not linear, and each has a size limit of its own. */
const UNEVEN = ['wilson', 'aldous-broder', 'iddfs'];

/** Each algorithm's time for a cell at one size. */
async function perCell(size, ids, taskOf) {
  const [columns, rows] = size.split('x').map(Number);
  const times = [];
  for (const id of ids) times.push((await best(1, taskOf(id)(size))) / (columns * rows));
  return times;
}

const FEATURES = [
  [
    'generator',
    clew.generators,
    (algo) => (size) => () => clew.generate({ seed: 'bench', size, algo }),
  ],
  [
    'solver',
    clew.solvers,
    (solver) => (size) => {
      const maze = clew.generate({ seed: 'bench', size });
      return () => clew.solve(maze, { solver });
    },
  ],
];

export async function* details() {
  for (const [kind, table, taskOf] of FEATURES) {
    const ids = Object.keys(table).filter((id) => !UNEVEN.includes(id));
    const usual = await perCell('1000x1000', ids, taskOf);
    for (const size of SIZES) {
      const ratios = (await perCell(size, ids, taskOf)).map((each, index) => each / usual[index]);
      const worst = Math.max(...ratios);
      const name = `${size.replace('x', '×')}, cost per cell against 1000×1000, worst ${kind}`;
      yield row(`${name} (${ids[ratios.indexOf(worst)]})`, worst);
    }
  }
}

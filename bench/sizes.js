// Every generator and solver on small and on long thin mazes, to find a size that one is slow at.
import { bestOf, clew, report } from './measure.js';

const SIZES = ['10x10', '100x100', '4096x4', '4x4096'];
const CELLS_TIMED = 1_000_000;
/** Their cost is not linear, and each has a size limit of its own. */
const UNEVEN = ['wilson', 'aldous-broder', 'iddfs'];

function perCell(size, prepare) {
  const [columns, rows] = size.split('x').map(Number);
  const runs = Math.ceil(CELLS_TIMED / (columns * rows));
  const task = prepare(size);
  const { all } = bestOf(2, { all: () => Array.from({ length: runs }, () => void task()) });
  return all / runs / (columns * rows);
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

for (const [kind, table, taskOf] of FEATURES) {
  const ids = Object.keys(table).filter((id) => !UNEVEN.includes(id));
  const usual = ids.map((id) => perCell('1000x1000', taskOf(id)));
  for (const size of SIZES) {
    const ratios = ids.map((id, index) => perCell(size, taskOf(id)) / usual[index]);
    const worst = Math.max(...ratios);
    const name = `${size.replace('x', '×')}, cost per cell against 1000×1000, worst ${kind}`;
    report(`${name} (${ids[ratios.indexOf(worst)]})`, worst);
  }
}

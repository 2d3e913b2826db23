// The built command from start to exit.
import { command, row, timeNode } from './measure.js';

/** Tile text reopens one cell a tile, so the largest maze is solved from its maze file. */
const SIZES = [
  { size: '10x10', rounds: 7, file: 'maze.txt' },
  { size: '100x100', rounds: 7, file: 'maze.txt' },
  { size: '2x2000', rounds: 7, file: 'maze.txt' },
  { size: '1000x1000', rounds: 3, file: 'maze.txt' },
  { size: '4096x4096', rounds: 1, file: 'maze.json' },
];

const generate = (size, ...flags) => ['generate', '--seed', 'bench', '--size', size, ...flags];
const timeClew = (rounds, args) => timeNode(rounds, [command, ...args]);

export function* headlines() {
  const ratio = timeClew(9, generate('10x10')) / timeNode(9, ['--eval', '']);
  yield row('`clew generate` at 10×10, against starting Node alone', ratio);
}

export function* details() {
  yield row('Node alone, start to exit', timeNode(7, ['--eval', '']), { unit: 'ms' });
  for (const { size, rounds, file } of SIZES) {
    timeClew(1, generate(size, '--out', file, '--force'));
    const tasks = {
      generate: generate(size),
      'generate --format box --solution': generate(size, '--format', 'box', '--solution'),
      'generate --format graph': generate(size, '--format', 'graph'),
      [`solve ${file} --json`]: ['solve', file, '--json'],
      [`check ${file}`]: ['check', file],
    };
    for (const [name, args] of Object.entries(tasks)) {
      yield row(`${name} at ${size}`, timeClew(rounds, args), { unit: 'ms' });
    }
  }
}

// The built command from start to exit, against a Node process that does nothing.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { libFolder, report } from './measure.js';

/** Tile text reopens one cell a tile, so the largest maze is solved from its maze file. */
const SIZES = [
  { size: '10x10', rounds: 7, file: 'maze.txt' },
  { size: '100x100', rounds: 7, file: 'maze.txt' },
  { size: '2x2000', rounds: 7, file: 'maze.txt' },
  { size: '1000x1000', rounds: 3, file: 'maze.txt' },
  { size: '4096x4096', rounds: 1, file: 'maze.json' },
];

const folder = mkdtempSync(join(tmpdir(), 'clew-'));
const command = join(libFolder, 'cli.js');

/** The best time on the clock, in milliseconds: `time` cannot see into another process. */
function timeNode(rounds, args) {
  const times = Array.from({ length: rounds }, () => {
    const before = performance.now();
    execFileSync(process.execPath, args, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
    return performance.now() - before;
  });
  return Math.min(...times);
}

try {
  const bare = timeNode(7, ['--eval', '']);
  report('Node alone, start to exit', bare, { unit: 'ms' });
  for (const { size, rounds, file } of SIZES) {
    const generate = [command, 'generate', '--seed', 'bench', '--size', size];
    timeNode(1, [...generate, '--out', file, '--force']);
    const tasks = {
      generate,
      'generate --format box --solution': [...generate, '--format', 'box', '--solution'],
      'generate --format graph': [...generate, '--format', 'graph'],
      [`solve ${file} --json`]: [command, 'solve', file, '--json'],
    };
    for (const [name, args] of Object.entries(tasks)) {
      report(`${name} at ${size}, against Node alone`, timeNode(rounds, args) / bare);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}

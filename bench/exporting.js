// Every export against generating the same maze, and a long worksheet against a short one.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { clew, libFolder, report } from './measure.js';

const { generate, InputError, solve, toJson, toPdf, toPng, toSvg, toText } = clew;

const SIZES = ['10x10', '100x100', '2x2000', '1000x1000', '4096x4096'];
/** Small mazes are exported again and again until this many milliseconds have gone. */
const LEAST_TIME = 100;

const writers = {
  text: (maze, path) => toText(maze, { style: 'box', path }),
  json: (maze) => toJson(maze),
  SVG: (maze, path) => toSvg(maze, { path }),
  PNG: (maze, path) => toPng(maze, { path }),
  PDF: (maze, path) => toPdf(maze, { path }),
};

/** The mean processor time of a task that may be asynchronous, in milliseconds. */
async function meanTime(task) {
  globalThis.gc?.();
  const before = process.cpuUsage();
  for (let runs = 1; ; runs++) {
    await task();
    const { user, system } = process.cpuUsage(before);
    if (user + system >= LEAST_TIME * 1000) return (user + system) / 1000 / runs;
  }
}

const warm = generate({ seed: 'warm', size: 60 });
for (const write of Object.values(writers)) await meanTime(() => write(warm, solve(warm).path));

for (const size of SIZES) {
  let maze;
  const generating = await meanTime(() => (maze = generate({ seed: 'exporting', size })));
  const { path } = solve(maze);
  for (const [name, write] of Object.entries(writers)) {
    let outcome = 'with its solution';
    const exporting = await meanTime(async () => {
      try {
        await write(maze, path);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        outcome = 'refused as too dense';
      }
    });
    report(`${name} of ${size}, ${outcome}, against generating it`, exporting / generating);
  }
}

function printTime(flags) {
  const before = performance.now();
  execFileSync(process.execPath, [join(libFolder, 'cli.js'), 'print', ...flags, '--out', '-'], {
    stdio: 'ignore',
  });
  return performance.now() - before;
}

const [one, hundred] = [1, 100].map((count) =>
  printTime(['--seed', 'exporting', '--size', '20', '--count', count]),
);
report('clew print with 100 mazes of 20x20, against 1 maze', hundred / one, { atMost: 10 });

const [short, long] = [50, 500].map((count) => {
  const flags = ['--book', '--seed', 'exporting', '--shape', 'square,hex,circle', '--count', count];
  return printTime(flags);
});
report('clew print with a book of 500 mazes, against one of 50', long / short, { atMost: 12 });

// What every suite needs. A suite measures, and yields rows:
//
//   const { ours, peer } = await bestOf(5, { ours: () => clew.generate(recipe), peer: () => ... });
//   yield row('dfs, times as fast as the peer', peer / ours, { atLeast: 4 });
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** A quick task runs again and again until this many milliseconds have gone. */
const LEAST_TIME = 150;

/** The folder of the built library. `CLEW_LIB` names another build. */
const libFolder = resolve(
  process.env.CLEW_LIB ?? fileURLToPath(new URL('../lib', import.meta.url)),
);
const libUrl = pathToFileURL(join(libFolder, 'index.js')).href;

/** The built library. */
export const clew = await import(libUrl);

/** The built command. */
export const command = join(libFolder, 'cli.js');

/** Where processes run. It goes when the suite ends. */
export const scratch = mkdtempSync(join(tmpdir(), 'clew-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** The processor time of one run in milliseconds, which other programs disturb less than a clock. */
export async function time(task) {
  const before = process.cpuUsage();
  await task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function meanTime(task) {
  let [total, runs] = [0, 0];
  for (let batch = 1; total < LEAST_TIME; runs += batch, batch = runs) {
    total += await time(async () => {
      for (let run = 0; run < batch; run++) await task();
    });
  }
  return total / runs;
}

/** Each task's best time for a run, by name. The tasks take turns, so that noise falls on all alike. */
export async function bestOf(rounds, tasks) {
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      // No task pays for another's garbage. Collecting it drops compiled code, hence the warm-up.
      globalThis.gc();
      await meanTime(task);
      best[name] = Math.min(best[name] ?? Infinity, await meanTime(task));
    }
  }
  return best;
}

/** `bestOf` for a task on its own. */
export async function best(rounds, task) {
  return (await bestOf(rounds, { task })).task;
}

/** The best time of Node from start to exit, by the clock: `time` cannot see into another process. */
export function timeNode(rounds, args, expectedStatus = 0) {
  const times = Array.from({ length: rounds }, () => {
    const before = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, {
      cwd: scratch,
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    if (status !== expectedStatus) throw new Error(`${args.join(' ')}: ${status} ${stderr}`);
    return performance.now() - before;
  });
  return Math.min(...times);
}

/** The peak memory of a fresh process that runs `task(clew)`. The task sees no outer variables. */
export function peakMegabytes(task) {
  const source = `await (${task})(await import(${JSON.stringify(libUrl)}));
    process.stdout.write(String(process.resourceUsage().maxRSS));`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', source])) / 1024;
}

/** A row of the table. Without `atLeast` or `atMost` it is only for information. */
export function row(measurement, value, { atLeast, atMost, unit = '×' } = {}) {
  return { measurement, value, atLeast, atMost, unit };
}

// What every suite needs. A suite is a script in bench/ that measures and calls `report`:
//
//   const { ours, peer } = bestOf(5, { ours: () => clew.generate(recipe), peer: () => ... });
//   report('dfs, times as fast as the peer', peer / ours, { atLeast: 4 });
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** The folder of the built library. `CLEW_LIB` names another build. */
export const libFolder = resolve(
  process.env.CLEW_LIB ?? fileURLToPath(new URL('../lib', import.meta.url)),
);
const libUrl = pathToFileURL(resolve(libFolder, 'index.js')).href;

/** The built library. */
export const clew = await import(libUrl);

/** The processor time of a task in milliseconds, which other programs disturb less than a clock. */
export function time(task) {
  globalThis.gc?.();
  const before = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Each task's best time, by name. The tasks take turns, so that noise falls on all alike. */
export function bestOf(rounds, tasks) {
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      best[name] = Math.min(best[name] ?? Infinity, time(task));
    }
  }
  return best;
}

/** The peak memory of a fresh process that runs `task(clew)`. The task sees no outer variables. */
export function peakMegabytes(task) {
  const source = `await (${task})(await import(${JSON.stringify(libUrl)}));
    process.stdout.write(String(process.resourceUsage().maxRSS));`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', source])) / 1024;
}

/** Adds a row to the table. Without `atLeast` or `atMost` it is only for information. */
export function report(measurement, value, { atLeast, atMost, unit = '×' } = {}) {
  const row = { measurement, value, atLeast, atMost, unit };
  if (process.send) process.send(row);
  else console.log(row);
}

// What it costs to record an algorithm on a million cells, to seek in it and to look inside it.
import { bestOf, clew, peakMegabytes, row, time } from './measure.js';

const { generate, generateSteps, listing, solve, solveSteps } = clew;
const recipe = { seed: 'bench', size: 1000 };
const maze = generate(recipe);

const carving = (algo) => ({
  name: `generating by ${algo}`,
  plain: () => generate({ ...recipe, algo }),
  recorded: () => generateSteps({ ...recipe, algo }),
});
const searching = (solver) => ({
  name: `solving by ${solver}`,
  plain: () => solve(maze, { solver }),
  recorded: () => solveSteps(maze, { solver }),
});
const runs = [
  ...['dfs', 'prim', 'kruskal', 'division', 'wilson'].map(carving),
  ...['dfs', 'bfs', 'astar'].map(searching),
];

function bytesIn(data) {
  if (ArrayBuffer.isView(data)) return data.buffer.byteLength;
  const parts = typeof data === 'object' ? Object.values(data) : [];
  return parts.reduce((sum, part) => sum + bytesIn(part), 0);
}

/** The best of a few runs by the clock, which suits tasks too short to follow a collection. */
function quickest(task, before) {
  const times = Array.from({ length: 5 }, () => {
    before?.();
    const began = performance.now();
    task();
    return performance.now() - began;
  });
  return Math.min(...times);
}

/** The slowest jump to any of many places, each from the far end, against a replay of every step. */
async function seekAgainstReplay(recording) {
  const { length } = recording;
  const cursor = recording.replay();
  const jumps = Array.from({ length: 17 }, (_, place) =>
    quickest(
      () => cursor.seek((length * place) / 16),
      () => cursor.seek(place < 8 ? length : 0),
    ),
  );
  const { replay } = await bestOf(2, {
    replay() {
      const stepper = recording.replay();
      // Strides this short never reach for a checkpoint.
      while (stepper.position < length) stepper.seek(stepper.position + 10_000);
    },
  });
  return Math.max(...jumps) / replay;
}

/** Lists the head of the stack or heap at many places, and tells how long that list grew. */
function panel(recording) {
  const cursors = Array.from({ length: 20 }, (_, place) => {
    const cursor = recording.replay();
    cursor.seek((recording.length * (place + 0.5)) / 20);
    return cursor;
  });
  const list = () => cursors.forEach((cursor) => listing(cursor, 12));
  const longest = Math.max(...cursors.map(({ listed }) => listed));
  return { longest, milliseconds: quickest(list) / cursors.length };
}

const FRAME = 1000 / 60;

export async function* headlines() {
  const taken = await time(() =>
    generateSteps({ ...recipe, size: 4096, algo: 'kruskal' }).replay(),
  );
  yield row('Recording Kruskal at 4096×4096, ready to seek in', taken / 1000, {
    atMost: 10,
    unit: 's',
  });
}

export async function* details() {
  for (const { name, plain, recorded } of runs) {
    const best = await bestOf(2, { plain, recorded });
    yield row(`${name}: recording against the plain run`, best.recorded / best.plain, {
      atMost: 2,
    });
  }

  for (const { name, recorded } of runs) {
    const recording = recorded();
    const perStep = (data) => bytesIn(data) / recording.length;
    const unit = 'bytes a step';
    yield row(`${name}: the trace`, perStep(recording.trace), { atMost: 8, unit });
    yield row(`${name}: with all that seeking needs`, perStep(recording.replay().timeline), {
      unit,
    });
    yield row(`${name}: slowest seek against a replay`, await seekAgainstReplay(recording), {
      atMost: 0.1,
    });
  }

  const loopy = generate({ ...recipe, algo: 'prim', loops: 30 });
  for (const [list, recording] of [
    ['stack', generateSteps(recipe)],
    ['queue', solveSteps(loopy, { solver: 'bfs' })],
    ['heap', solveSteps(loopy, { solver: 'astar' })],
  ]) {
    const { longest, milliseconds } = panel(recording);
    const measurement = `listing a ${list} of up to ${longest.toLocaleString('en')}, against a frame`;
    yield row(measurement, milliseconds / FRAME, { atMost: 0.25 });
  }

  yield row(
    '4096×4096 with a seekable A* trace of nearly every cell: peak memory',
    peakMegabytes(({ generate, solveSteps }) => {
      const largest = generate({ seed: 'bench', size: 4096, ends: 'farthest' });
      solveSteps(largest, { solver: 'astar' }).replay().seek(Infinity);
    }),
    { atMost: 1000, unit: 'MB' },
  );
}

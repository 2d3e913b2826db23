// How soon a puzzle is ready and how long its solution is, and how fast many keys are solved.
import { clew, row, time } from './measure.js';

const SEEDS = 9;
const { generate, parseMaze, solve, statistics } = clew;

const RULES = ['keys', 'ice', 'minotaur'];

async function made(recipe) {
  const [times, moves] = [[], []];
  for (let seed = 0; seed < SEEDS; seed++) {
    let maze;
    times.push(await time(() => (maze = generate({ ...recipe, seed: `bench-${seed}` }))));
    moves.push(statistics(maze).solutionLength);
  }
  moves.sort((one, other) => one - other);
  return { slowest: Math.max(...times), median: moves[SEEDS >> 1] };
}

/** An open field with keys along its top, so that every set of them can be held on nearly every cell. */
function field(keys, side) {
  const top = 'abcdefghijklmnopqrstuvwxyz'.slice(0, keys).replace(/./g, '$&#').padEnd(side, '#');
  const rows = [top, ...Array(side - 2).fill('.'.repeat(side)), '@'.padEnd(side, '.')];
  const wall = '#'.repeat(side + 2);
  return [wall, ...rows.map((row) => `#${row}#`), wall].join('\n');
}

async function perMillionStates(keys) {
  const maze = parseMaze(field(keys, 30), { rules: 'keys' });
  let states;
  const ms = await time(() => (states = solve(maze, { solver: 'bfs' }).visited));
  return (1e6 * ms) / states;
}

export async function* headlines() {
  let slowest = 0;
  for (const rules of RULES) slowest = Math.max(slowest, (await made({ rules, size: 12 })).slowest);
  yield row(`Making a 12×12 puzzle, slowest of ${SEEDS * RULES.length}`, slowest, {
    atMost: 500,
    unit: 'ms',
  });
}

export async function* details() {
  for (const rules of RULES) {
    for (const [challenge, atMost] of [
      [50, 500],
      [100, 3000],
    ]) {
      const { slowest, median } = await made({ rules, challenge, size: 12 });
      const name = `${rules}, 12×12 at challenge ${challenge}`;
      yield row(`${name}: slowest of ${SEEDS}`, slowest, { atMost, unit: 'ms' });
      yield row(`${name}: median solution`, median, { unit: 'moves' });
    }
  }
  const { median } = await made({ rules: 'minotaur', challenge: 100, size: '9x8' });
  yield row('minotaur, 9×8 at challenge 100: median solution', median, {
    unit: 'moves',
    atLeast: 200,
  });

  const [few, many] = [await perMillionStates(9), await perMillionStates(12)];
  yield row('bfs over the states of 12 keys: a million states', many, { unit: 'ms' });
  yield row('bfs: time a state with 12 keys, against 9', many / few, { atMost: 2 });
}

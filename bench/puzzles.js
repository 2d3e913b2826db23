// How soon a puzzle is ready and how long its solution is, and how fast many keys are solved.
import { clew, report, time } from './measure.js';

const SEEDS = 9;
const { generate, parseMaze, solve, statistics } = clew;

function made(recipe) {
  const runs = Array.from({ length: SEEDS }, (_, seed) => {
    let maze;
    const ms = time(() => (maze = generate({ ...recipe, seed: `bench-${seed}` })));
    return { ms, moves: statistics(maze).solutionLength };
  });
  const moves = runs.map((run) => run.moves).sort((one, other) => one - other);
  return { slowest: Math.max(...runs.map(({ ms }) => ms)), median: moves[SEEDS >> 1] };
}

for (const rules of ['keys', 'ice', 'minotaur']) {
  for (const [challenge, allowed] of [
    [50, 500],
    [100, 3000],
  ]) {
    const { slowest, median } = made({ rules, challenge, size: 12 });
    const name = `${rules}, 12×12 at challenge ${challenge}`;
    report(`${name}: slowest of ${SEEDS}, against ${allowed / 1000} s`, slowest / allowed, {
      atMost: 1,
    });
    report(`${name}: median solution`, median, { unit: 'moves' });
  }
}
const { median } = made({ rules: 'minotaur', challenge: 100, size: '9x8' });
report('minotaur, 9×8 at challenge 100: median solution', median, { unit: 'moves', atLeast: 200 });

/** An open field with keys along its top, so that every set of them can be held on nearly every cell. */
function field(keys, side) {
  const top = 'abcdefghijklmnopqrstuvwxyz'.slice(0, keys).replace(/./g, '$&#').padEnd(side, '#');
  const rows = [top, ...Array(side - 2).fill('.'.repeat(side)), '@'.padEnd(side, '.')];
  const wall = '#'.repeat(side + 2);
  return [wall, ...rows.map((row) => `#${row}#`), wall].join('\n');
}

const [few, many] = [9, 12].map((keys) => {
  const maze = parseMaze(field(keys, 30), { rules: 'keys' });
  let states;
  const ms = time(() => (states = solve(maze, { solver: 'bfs' }).visited));
  return (1e6 * ms) / states;
});
report('bfs over the states of 12 keys: a million states', many, { unit: 'ms' });
report('bfs: time a state with 12 keys, against 9', many / few, { atMost: 2 });

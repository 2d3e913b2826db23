// Runs the suites named on the command line, or all of them, and prints one Markdown table.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';

const HARNESS = ['run.js', 'measure.js'];

const suites = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.js') && !HARNESS.includes(file))
  .map((file) => file.replace(/\.js$/, ''));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : suites;
const unknown = chosen.find((suite) => !suites.includes(suite));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are: ${suites.join(', ')}.`);
  process.exit(2);
}

function printRow(...cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

function printResult(suite, { measurement, value, atLeast, atMost, unit }) {
  const figure = (number) =>
    `${number.toLocaleString('en', { maximumSignificantDigits: 3 })}${unit === '×' ? '' : ' '}${unit}`;
  const targets = [];
  if (atLeast !== undefined) targets.push(`≥ ${figure(atLeast)}`);
  if (atMost !== undefined) targets.push(`≤ ${figure(atMost)}`);
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const verdict = targets.length === 0 ? '' : met ? 'met' : '**missed**';
  printRow(suite, measurement, figure(value), targets.join(', '), verdict);
}

printRow('Suite', 'Measurement', 'Result', 'Target', 'Verdict');
printRow('---', '---', '---:', '---:', '---');
for (const suite of chosen) {
  // A process each, so that no suite inherits another's heap or compiled code.
  const child = fork(new URL(`${suite}.js`, import.meta.url), {
    execArgv: ['--expose-gc'],
    serialization: 'advanced',
  });
  child.on('message', (row) => printResult(suite, row));
  const [status] = await once(child, 'close');
  if (status !== 0) {
    printRow(suite, 'The suite did not finish', '', '', '**failed**');
    process.exitCode = 1;
  }
}

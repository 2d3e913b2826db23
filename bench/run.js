// Runs the suites named on the command line, or all of them. It prints the details as they come, and
// then the headlines, as the table of docs/performance.md. With --headline it measures only those.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';

const SUITES = [
  'generators',
  'solvers',
  'checking',
  'traces',
  'puzzles',
  'reading',
  'exporting',
  'command',
  'page',
  'sizes',
  'extremes',
];
const HEADINGS = ['Measurement', 'Result', 'Target'];

const { values, positionals } = parseArgs({
  options: { headline: { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = positionals.find((suite) => !SUITES.includes(suite));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are: ${SUITES.join(', ')}.`);
  process.exit(2);
}

function cellsOf({ measurement, value, atLeast, atMost, unit }) {
  const figure = (number) =>
    `${number.toLocaleString('en', { maximumSignificantDigits: 3 })}${unit === '×' ? '' : ' '}${unit}`;
  const target =
    atLeast !== undefined
      ? `≥ ${figure(atLeast)}`
      : atMost !== undefined
        ? `≤ ${figure(atMost)}`
        : '';
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  return [measurement, figure(value), met ? target : `${target}, **missed**`];
}

function printRow(cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

/** Aligned as Prettier would have it. */
function printTable(rows) {
  const widths = HEADINGS.map((_, at) =>
    Math.max(...[HEADINGS, ...rows].map((cells) => cells[at].length)),
  );
  const rule = widths.map((width, at) => (at ? ':' : '').padStart(width, '-'));
  for (const cells of [HEADINGS, rule, ...rows]) {
    printRow(cells.map((cell, at) => cell[at ? 'padStart' : 'padEnd'](widths[at])));
  }
}

const parts = values.headline ? ['headlines'] : ['headlines', 'details'];
const headlines = [];
if (!values.headline) {
  printRow(['Suite', ...HEADINGS]);
  printRow(['---', '---', '---:', '---:']);
}
for (const suite of positionals.length > 0 ? positionals : SUITES) {
  // A process each, so that no suite inherits another's heap or compiled code.
  const child = fork(new URL('run-suite.js', import.meta.url), [suite, ...parts], {
    execArgv: ['--expose-gc'],
    serialization: 'advanced',
  });
  child.on('message', ({ part, row }) => {
    if (part === 'headlines') headlines.push(cellsOf(row));
    else printRow([suite, ...cellsOf(row)]);
  });
  const [status] = await once(child, 'close');
  if (status !== 0) {
    headlines.push([`The suite "${suite}" did not finish`, '', '**failed**']);
    process.exitCode = 1;
  }
}
if (headlines.length > 0) {
  if (!values.headline) console.log();
  printTable(headlines);
}

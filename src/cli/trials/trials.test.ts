import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { otherLattice } from '../../check/lattices.ts';
import { fewestMoves, shortestPath } from '../../core/distances.ts';
import { movesAlong } from '../../core/rules/paths.ts';
import { parseMaze } from '../../formats/read/parse.ts';
import { toText } from '../../formats/write/text.ts';
import { inWords } from '../../messages/phrase.ts';
import * as english from '../../messages/en/index.ts';
import { builtCommand, run, scratchFolder } from '../testing.ts';
import { judgeRun } from './judge-run.ts';
import * as running from './run-program.ts';
import { series } from './series.ts';

const RECURSIVE = `
const rows = require('fs').readFileSync(0, 'utf8').split('\\n').map((row) => [...row]);
function from(x, y) {
  if (rows[y][x] === 'E') return '';
  if (rows[y][x] === '#') return null;
  rows[y][x] = '#';
  for (const [letter, dx, dy] of [['U', 0, -1], ['D', 0, 1], ['R', 1, 0], ['L', -1, 0]]) {
    const rest = from(x + dx, y + dy);
    if (rest !== null) return letter + rest;
  }
  return null;
}
const y = rows.findIndex((row) => row.includes('S'));
console.log(from(rows[y].indexOf('S'), y) ?? 'No path.');`;

it('has mazes that grow, two without a path and one deeper than a stack', () => {
  const mazes = Object.values(series).map((make) => make());
  const tiles = mazes.map(({ grid: { plan } }) => (2 * plan.columns + 1) * (2 * plan.rows + 1));
  expect(tiles).toEqual(tiles.toSorted((one, other) => one - other));
  const moves = mazes.map((maze) => fewestMoves(maze));
  expect(moves.filter((count) => count === null)).toHaveLength(2);
  expect(moves.at(-1)).toBe(249_999);
});

it('passes a recursive search on all but the deep maze, which it saves beside other files', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'failed-maze.txt'), 'mine');
  const args = [builtCommand, 'check', '--json', '--', process.execPath, '-e', RECURSIVE];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const { saved, mazes } = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(mazes.filter(({ valid }) => !valid)).toEqual([
    { name: 'deep', valid: false, problem: expect.stringMatching(/status 1: RangeError/) },
  ]);
  expect(stderr).toMatch(/pass {2}open ground.*valid, but the fewest is 52/);
  expect(readFileSync(join(cwd, 'failed-maze.txt'), 'utf8')).toBe('mine');
  expect(readFileSync(join(cwd, saved), 'utf8')).toHaveLength(1001 * 1002);
});

// A stand-in for the program: a process for each maze would take seconds.
it('passes a program that counts cells, and ends by saying that its paths are long', async () => {
  vi.spyOn(running, 'runProgram').mockImplementation(async (_, text) => {
    const { maze } = otherLattice(parseMaze(text));
    const path = shortestPath(maze);
    const moves =
      path &&
      movesAlong(maze, path)
        .map((move) => 'URDL'[move])
        .join('');
    const output =
      text.startsWith('#'.repeat(49)) && moves.startsWith('RRR') ? `RL${moves}` : moves;
    return { output: output ?? 'no path', errors: '', status: 0, signal: null };
  });
  const { out } = await run(['check', '--', 'solver']).finally(() => vi.restoreAllMocks());
  expect(out).toMatch(/^pass {2}tiny, 5x3 +1 move\n/);
  expect(out).toMatch(/All 12 mazes pass, but on 2 of them the path is not the shortest.\n$/);
});

describe('a program counts in one way', () => {
  const tiny = parseMaze(toText(series.tiny(), { style: 'tiles' }));
  const small = parseMaze('#####\n#S  #\n### #\n#  E#\n#####');
  const judge = (maze, output, counting?) =>
    judgeRun(maze, { output, errors: '', status: 0, signal: null }, 1, counting);

  it.each([
    ['RD', 'R', 'RR'],
    ['RRDD', 'RR', 'DD'],
    ['(1,1) (1,2) (2,2)', '(1,1) (1,2)', '(0,0) (0,1)'],
    ['(1,1) (1,2) (1,3) (2,3) (3,3)', '(1,1) (1,2) (1,3)', '(1,1) (2,1) (3,1)'],
  ])('so after %j, %j passes and %j fails', (first, right, wrong) => {
    const [counting] = judge(small, first).verdict.notes;
    expect([right, wrong].map((it) => judge(tiny, it, counting).passed)).toEqual([true, false]);
  });
});

describe('a run of a program', () => {
  it.each([
    ['console.log("R"); process.exit(1)', true, /^1 move$/],
    ['console.log("L"); process.exit(1)', false, /step 1/],
    ['', false, /printed nothing/],
    ['process.kill(process.pid, "SIGKILL")', false, /crashed with SIGKILL/],
    ['for (;;) require("fs").writeSync(2, "")', false, /still running/, 0.1],
    ['const on = () => process.stdout.write("R".repeat(1e6), on); on()', false, /more than 32 MB/],
  ])('that does %j is a result', async (code, passed, finding, seconds = 50) => {
    const ran = await running.runProgram([process.execPath, '-e', code], '', seconds, {});
    const result = judgeRun(series.tiny(), ran, seconds);
    expect(result.passed).toBe(passed);
    expect(inWords(english, result.finding)).toMatch(finding);
  });

  it('gets its arguments as they are, and ends although its own child holds the output', async () => {
    const code = `require('child_process').spawn(process.execPath, ['-e', 'setInterval(Date, 99)'],
      { stdio: 'inherit' }).unref(); console.log(process.argv[1])`;
    const ran = await running.runProgram([process.execPath, '-e', code, '$HOME; *'], '', 50, {});
    expect(ran).toMatchObject({ output: '$HOME; *\n', status: 0, over: undefined });
  });
});

it.each([
  [['--'], /name the program/],
  [['--', 'no-such-solver'], /cannot run no-such-solver: no such file/],
  [['--', 'python3 solver.py'], /no shell/],
  [['--', 'package.json'], /write \.\/package\.json/],
  [['maze.txt', '--', 'solver'], /a maze of your own/],
  [['--seconds', '0', '--', 'solver'], /--seconds/],
])('refuses check %j', async (args, message) => {
  const { status, err } = await run(['check', ...args]);
  expect([status, err]).toEqual([2, expect.stringMatching(message)]);
});

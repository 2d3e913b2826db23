import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder } from './testing.ts';

const MAZE = '#####\n#S  #\n### #\n#E  #\n#####\n';
const SOLVED = MAZE.replaceAll(' ', '*');

function check(answer, ...flags) {
  const file = join(scratchFolder(), 'maze.txt');
  writeFileSync(file, MAZE);
  return run(['check', file, '-', ...flags], { input: answer });
}

test('a right answer is compared with the fewest moves', async () => {
  expect(await check('RLRRDDLL', '--json')).toMatchObject({
    status: 0,
    out: '{"valid":true,"moves":8,"fewest":6}\n',
  });
  expect((await check('RLRRDDLL')).out).toContain(
    '8 moves, counted in tiles.\nThe shortest takes 6.',
  );
});

test('a wrong answer is shown on the maze', async () => {
  const { status, out } = await check('RDDL');
  expect(status).toBe(1);
  expect(out).toContain('# @ *   #\n# # X   #\n');
  expect(JSON.parse((await check('RDDL', '--json', '--lang', 'zh')).out)).toMatchObject({
    valid: false,
    problem: expect.stringContaining('墙'),
  });
  expect((await check('oops')).status).toBe(2);
});

test('a maze alone is checked for loops and cut-off cells', async () => {
  expect(await run('check -', { input: MAZE })).toMatchObject({
    status: 0,
    out: expect.stringContaining('is perfect'),
  });
  const { status, out } = await run('check -', { input: '#######\n# #   #\n###  ##\n#######' });
  expect(status).toBe(1);
  expect(out).toContain('# X # o o   #\n');
  expect(out).toContain('Cut off: tile row 2, column 2');
});

test('a path drawn in the maze file is checked, and solve points there', async () => {
  expect((await run('check - --json', { input: SOLVED })).out).toContain('"moves":6');
  expect((await run('check -', { input: SOLVED.replace('#*#', '# #') })).status).toBe(1);
  expect((await run('solve -', { input: SOLVED })).err).toContain('clew check');
  expect((await run('solve -', { input: MAZE.replaceAll('#', '*') })).err).not.toContain(
    'clew check',
  );
});

test.each(['RRDDLL', '1,1\n2,1\n3,1\n3,2\n', '[(1, 1), (1, 2), (1, 3)]', 'no path', SOLVED])(
  'the answer %j in the place of the maze is told so',
  async (input) => {
    const file = join(scratchFolder(), 'maze.txt');
    writeFileSync(file, MAZE);
    const { status, err } = await run(['check', '-', file], { input });
    expect([status, err]).toEqual([2, expect.stringContaining(`clew check ${file} -`)]);
  },
);

test('a program without its -- is told so, and a missing maze is not', async () => {
  for (const line of ['python3 solver.py', 'go run main.go', 'solver.py']) {
    expect((await run(`check ${line}`)).err).toContain(`clew check -- ${line}`);
  }
  expect((await run('check maze.txt answer.txt')).err).not.toContain('--');
  expect((await run('check maze.txt answer.txt more.txt')).err).toContain('more.txt');
});

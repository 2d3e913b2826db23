import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { generators } from '../core/generators/table.ts';
import { recipeNames } from '../core/recipe.ts';
import { solvers } from '../core/solvers/table.ts';
import { formats } from '../formats/write/export.ts';
import { toGraph } from '../formats/write/graph.ts';
import { toText } from '../formats/write/text.ts';
import { generate, solve } from '../index.ts';
import { commands } from './commands.ts';
import { run } from './testing.ts';

describe('help', () => {
  it('lists every command, generator, solver, format and recipe name within 80 columns', async () => {
    const { status, out } = await run('--help');
    const ids = [commands, generators, solvers, formats].flatMap(Object.keys);
    const terms = out.match(/(?<=^ {2,4})\S+/gm);
    expect(status).toBe(0);
    expect(terms).toEqual(
      expect.arrayContaining([...ids, ...recipeNames.map((name) => `--${name}`)]),
    );
    expect(out).not.toMatch(/.{81}/);
  });

  it.each(Object.keys(commands))('names every flag of %s', async (name) => {
    const { out } = await run(`${name} -h`);
    const { command } = await commands[name]();
    expect(Object.keys(command.flags).filter((flag) => !out.includes(`--${flag}`))).toEqual([]);
    expect((await run(`help ${name}`)).out).toBe(out);
  });

  it.each(['help help', '--help --help', 'HELP', '-help'])(
    'is the general one for %s',
    async (line) => {
      expect(await run(line)).toEqual(await run('--help'));
    },
  );

  it('tells the version', async () => {
    expect((await run('--version')).out).toBe(`${version}\n`);
  });
});

describe('bad input', () => {
  it.each([
    ['carve', /generate, solve, check, play, print, not "carve"/],
    ['generate --sise 3', /"--sise".*--size/],
    ['generate --constructor', /"--constructor"/],
    ['generate --size', /--size needs a value/],
    ['generate --seed --size 3', /--seed needs a value/],
    ['generate --solution=no', /--solution takes no value/],
    ['generate --size 30 x 20', /"x" belongs to no flag/],
    ['generate --size 5000', /size must be 1 to 4096/],
    ['generate --algo magic', /algo must be one of dfs/],
    ['generate --loops -1', /loops must be a whole number from 0 to 100/],
    ['generate --format gif', /format must be one of ascii/],
    ['generate --out missing/a.jpg', /cannot write a .jpg file/],
    ['generate --shape hex', /square cells, not hex; use --format with one of .*svg/],
    ['generate --format svg --wall-colour nope', /wall colour/],
    ['generate --\x1b[2J', /unknown flag/],
    ['generate --out missing/', /is a folder/],
    ['print --out missing/a.doc', /should end in .pdf/],
    ['solve', /needs a file/],
    ['solve no\x1b[2J\nsuch.txt', /cannot read "no.*such.txt": no such file/],
    ['solve - --json --format box', /--json/],
    ['play', /needs a terminal/],
  ])('%j gets one plain line and status 2', async (line, message) => {
    const { status, out, err } = await run(line);
    expect({ status, out }).toEqual({ status: 2, out: '' });
    expect(err).toMatch(/^clew: \P{Cc}+\n$/u);
    expect(err).toMatch(message);
  });
});

describe('generate', () => {
  it.each(Object.keys(generators))('makes the same %s maze as the library', async (algo) => {
    const maze = generate({ seed: 'fox', size: '9x6', algo, loops: 30 });
    const { path } = solve(maze, { solver: 'bfs' });
    const result = await run(`generate --seed Fox --size 9X6 --algo ${algo} --loops=30 --solution`);
    expect(result).toEqual({ status: 0, out: toText(maze, { path }), err: '' });
  });

  it('reads flags as people retype them, and leaves their values alone', async () => {
    const line = 'generate --FORMAT=svg -size 3 —seed -size --wallColor navy';
    const clean = await run('generate --format svg --size 3 --seed=-size --wall-colour navy');
    expect(await run(line)).toEqual({ status: 0, out: clean.out, err: '' });
  });

  it('makes other shapes as a graph', async () => {
    const { out } = await run('generate --seed fox --shape circle --size 4 --format graph');
    expect(JSON.parse(out)).toEqual(toGraph(generate({ seed: 'fox', shape: 'circle', size: 4 })));
  });

  it('tells a seed that it chose, which makes the same maze again', async () => {
    const { out, err } = await run('generate');
    expect(out).toBe(toText(generate({ seed: /^Seed: (.+)\n$/.exec(err)[1] })));
  });

  it('says when a flag has no effect', async () => {
    const { err } = await run('generate --seed a --algo kruskal --straightness 5 --thickness 9');
    expect(err).toBe(
      '--thickness has no effect on ascii.\n--straightness has no effect on kruskal.\n',
    );
  });

  it('uses colour on a terminal, unless NO_COLOR is set', async () => {
    const line = 'generate --seed a --solution';
    const plain = (await run(line)).out;
    const coloured = (await run(line, { terminal: true })).out;
    expect(coloured).toContain('\x1b[31m*');
    expect(stripVTControlCharacters(coloured)).toBe(plain);
    expect((await run(line, { terminal: true, env: { NO_COLOR: '1' } })).out).toBe(plain);
  });

  it.each(['generate --format png', 'print'])('%s keeps bytes off a terminal', async (line) => {
    const { status, out, err } = await run(line, { terminal: true });
    expect({ status, out }).toEqual({ status: 2, out: '' });
    expect(err).toContain('--out');
  });
});

describe('--lang', () => {
  it('changes the messages, wherever it stands, and never the maze', async () => {
    const english = await run('generate --seed fox --size 4');
    expect((await run('--LANG zh-CN generate --seed fox --size 4')).out).toBe(english.out);
    const solved = await run('solve - --lang zh', { input: english.out });
    expect(solved.err).toMatch(/^\d+ 步走通；bfs 访问了 \d+ 格。\n$/);
  });

  it.each(['', 'generate', 'solve', 'play', 'print'])(
    'gives the help of "%s" in 80 columns',
    async (name) => {
      const { out } = await run(`help ${name} --lang zh`.split(/ +/));
      expect(out).toContain('用法');
      expect(out).not.toMatch(/Default|One of|Usage/);
      expect(
        out.split('\n').filter((line) => line.replace(/[\u3000-\uffef]/g, '..').length > 80),
      ).toEqual([]);
    },
  );

  it('names the languages where it is given another', async () => {
    expect(await run('generate --lang fr')).toMatchObject({
      status: 2,
      err: 'clew: --lang must be one of en, zh, not "fr"\n',
    });
  });
});

it('shows terrain in text, which it solves again at the same cost', async () => {
  const recipe = 'generate --seed fox --size 6x3 --terrain 40 --loops 50';
  const answer = async (flags) =>
    (await run('solve - --json', { input: (await run(recipe + flags)).out })).out;
  expect(await answer('')).toBe(await answer(' --format json'));
  const shown = await run('solve - --costs', { input: 'S,9,E\n1,0,1\n1,2,1\n' });
  expect(shown.out).toBe('@  9  E  \n*  #  *  \n*  *2 *  \n');
});

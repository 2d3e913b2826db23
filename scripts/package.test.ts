import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import manifest from '../package.json';

const project = mkdtempSync(join(tmpdir(), 'clew-'));
const program = join(project, 'program.js');
afterAll(() => rmSync(project, { recursive: true }));

beforeAll(() => {
  for (const name of ['package.json', ...manifest.files]) {
    cpSync(name, join(project, 'node_modules', manifest.name, name), { recursive: true });
  }
  writeFileSync(
    program,
    `import { generate, solve } from '${manifest.name}';
    console.log(solve(generate({ seed: 'fox', size: '2x1' })).path.join());
    try { generate({ size: 'big' }) } catch (error) { console.log(error.message) }`,
  );
});

test('the package needs no other', () => {
  expect({ ...manifest.dependencies, ...manifest.optionalDependencies }).toEqual({});
  for (const name in manifest.peerDependencies) {
    expect(manifest.peerDependenciesMeta[name].optional).toBe(true);
  }
});

test('the package takes under 5 MB of disk', () => {
  const BLOCK = 4096;
  const sizes = readdirSync(project, { recursive: true }).map(
    (name) => Math.ceil(statSync(join(project, name)).size / BLOCK) * BLOCK,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(5e6);
});

async function withVite() {
  const { output } = await build({
    root: project,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, rolldownOptions: { input: program } },
  });
  return output.map(({ code }) => code).join('\n');
}

async function withEsbuild(options = { minify: true }) {
  const settings = { entryPoints: [program], bundle: true, format: 'esm', write: false };
  return (await esbuild.build({ ...settings, ...options })).outputFiles[0].text;
}

describe.each([
  ['Vite', withVite],
  ['esbuild', withEsbuild],
])('generate and solve, bundled by %s', (_, bundle) => {
  let code;
  beforeAll(async () => (code = await bundle()));

  test('take under 30,000 bytes gzipped, without PDF or picture code', () => {
    expect(gzipSync(code, { level: 9 }).length).toBeLessThan(30_000);
    expect(code).not.toMatch(/%PDF|IHDR|<svg|WebAssembly|import\(/);
  });

  test('work, and refuse in English', () => {
    const printed = execSync(`"${process.execPath}" --input-type=module`, { input: code });
    expect(String(printed)).toBe('0,1\nsize must look like 30x20 or 30, not "big"\n');
  });
});

test('esbuild has no warning for a program that imports the package', async () => {
  // It keeps quiet about whatever lies in node_modules, so this imports the checkout.
  const stdin = { contents: "export { generate, solve } from './lib/index.js';", resolveDir: '.' };
  const settings = { stdin, bundle: true, format: 'esm', write: false };
  expect((await esbuild.build(settings)).warnings).toEqual([]);
});

test('the files that the package writes fit a Blob in strict TypeScript', () => {
  const typed = join(project, 'typed.mts');
  writeFileSync(
    typed,
    `import * as clew from '${manifest.name}';
    const png = await clew.toPng(clew.generate());
    const pdfs = [await clew.toPdf(clew.generate()), await clew.toWorksheets()];
    new Blob([png, await clew.drawRoute(png, []), ...pdfs]);`,
  );
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext';
  expect(String(execSync(`npx tsc ${flags} "${typed}"`))).toBe('');
});

test('generate and solve bring the words for all that they can say', async () => {
  const said = new Set((await withEsbuild({})).match(/(?<=\bsay\.)\w+/g));
  expect(said).toContain('recipe');
  const brought = /\bwords = \{(.*?)\}/s.exec(await withEsbuild({}))[1].match(/\w+/g);
  expect(brought).toEqual(expect.arrayContaining([...said]));
});

test('generate and solve, built without their reports, give what the sources do', async () => {
  const built = await import(join(project, 'node_modules', manifest.name, 'lib/index.js'));
  const source = await import('../src/index.ts');
  const recipes = [
    ...Object.keys(source.generators).map((algo) => ({ algo, loops: 10, openings: 5 })),
    ...['keys', 'ice', 'minotaur'].map((rules) => ({ rules, challenge: 0 })),
    { weave: 50, ends: 'farthest' },
    { terrain: 50, mask: 'heart' },
  ];
  const outcomes = (clew, recipe) => {
    const maze = clew.generate({ seed: 'fox', size: 7, ...recipe });
    const solvers = maze.puzzle ? ['dfs', 'bfs', 'astar', 'greedy'] : Object.keys(clew.solvers);
    return [clew.toJson(maze), ...solvers.map((solver) => clew.solve(maze, { solver }))];
  };
  for (const recipe of recipes) expect(outcomes(built, recipe)).toEqual(outcomes(source, recipe));
  expect(() => built.generate({ size: 'big' })).toThrow(built.InputError);
});

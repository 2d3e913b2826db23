// Compiles and runs the programs that Learn shows, and has the built command judge them.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';

const STRICT = ['-std=c99', '-Wall', '-Wextra', '-Werror'];
/** Columns, rows and seed. */
const MAZES = ['2 1 1', '1 9 2', '2 2 3', '12 8 4', '31 57 5', '200 200 6'];

const folder = mkdtempSync(join(tmpdir(), 'clew-programs-'));

/** What a command prints. Throws where it fails. */
function run(command, ...words) {
  const { status, error, stdout, stderr } = spawnSync(command, words, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command}: ${error?.message ?? stdout + stderr}`);
  return stdout;
}

const check = (...words) => run(process.execPath, 'lib/cli.js', 'check', ...words);

/** The command that runs a program. */
function build(path) {
  const { name, ext } = parse(path);
  if (ext === '.py') return ['python3', path];
  run('cc', ...STRICT, path, '-o', join(folder, name));
  return [join(folder, name)];
}

function checkSearch([command, ...words]) {
  check('--', command, ...words);
  const { stderr } = spawnSync(command, words, { encoding: 'utf8', input: 'S,8,E\n' });
  if (!stderr.includes('no costs')) throw new Error('a maze with costs is not refused');
}

function checkGenerator(command) {
  const file = join(folder, 'maze.txt');
  for (const maze of MAZES) {
    const words = maze.split(' ');
    const text = run(...command, ...words);
    const [width, height] = words.map((cells) => 2 * cells + 1);
    if (!new RegExp(`^([# SE]{${width}}\\r?\\n){${height}}$`).test(text))
      throw new Error(`${maze} gives a maze of another size`);
    if (text !== run(...command, ...words)) throw new Error(`${maze} gives two different mazes`);
    writeFileSync(file, text);
    check(file);
  }
}

for (const language of ['c', 'python']) {
  for (const name of readdirSync(join('programs', language))) {
    const path = join('programs', language, name);
    try {
      if (name.includes('search')) checkSearch(build(path));
      else checkGenerator(build(path));
      console.log(`ok    ${path}`);
    } catch (error) {
      console.error(`FAIL  ${path}\n${error.message}`);
      process.exitCode = 1;
    }
  }
}
rmSync(folder, { recursive: true });

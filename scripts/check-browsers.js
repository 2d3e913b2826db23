// Fails where the page uses something that one of the oldest browsers lacks, by MDN's data.
// Takes the files to check; by default the page's entries and its styles.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { OLDEST } from './oldest-browsers.js';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The page does without these where they are missing. */
const OPTIONAL = new Set([api.Navigator.share, css['at-rules'].page]);
/** Styles that only polish, or that mean nothing on a touch screen. */
const POLISH =
  /^(cursor|resize|size|scrollbar-width|text-size-adjust|-webkit-tap-highlight-color)$/;

/** A prefix counts for styles, because the build adds it. */
function tooNew(feature, prefixes = false) {
  if (!feature?.__compat || OPTIONAL.has(feature)) return false;
  return Object.entries(OLDEST).some(([name, oldest]) => {
    const ways = [feature.__compat.support[name.replace('ios_saf', 'safari_ios')]].flat();
    return !ways.some(
      (way) =>
        !(way.flags || way.alternative_name || (way.prefix && !prefixes)) &&
        parseFloat(String(way.version_added).replace('≤', '')) <= Number(oldest) &&
        !(parseFloat(way.version_removed) <= Number(oldest)),
    );
  });
}

const read = (path) => readFileSync(path, 'utf8');
const uncommented = (path) => read(path).replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '');

function tsc(...options) {
  const command = ['node_modules/typescript/bin/tsc', ...options];
  const { stdout, stderr, status } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  return { lines: (stdout + stderr).trim().split(/\r?\n/), failed: status !== 0 };
}

/** TypeScript's DOM, less each member, and each constructor, whose MDN link leads to a newer one. */
function oldDom() {
  const dom = read(tsc('--listFilesOnly').lines.find((path) => path.endsWith('lib.dom.d.ts')));
  const linked = /Web\/API\/(\w+)(?:\/(\w+))?\)\s+\*\/\s+(.*)/g;
  const classes = new Set();
  return dom
    .replace(linked, (all, owner, member, line) => {
      if (!tooNew(member ? api[owner]?.[member] : api[owner])) return all;
      if (line.startsWith('interface')) classes.add(owner);
      return line.endsWith(';') ? '*/' : all;
    })
    .replace(/^declare var (\w+)/gm, (all, name) => (classes.has(name) ? `${all}_` : all));
}

/** Types find members, such as `context.reset`, that no search of the text could. */
function scriptFaults(entries) {
  mkdirSync('node_modules/.cache', { recursive: true });
  const folder = mkdtempSync('node_modules/.cache/browsers-');
  try {
    writeFileSync(join(folder, 'dom.d.ts'), oldDom());
    const project = {
      extends: resolve('tsconfig.json'),
      compilerOptions: { lib: ['es2023'], types: ['vite/client'] },
      include: ['dom.d.ts', ...['src/**/*.d.ts', ...entries].map((path) => resolve(path))],
    };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(project));
    const { lines, failed } = tsc('-p', folder);
    const files = tsc('-p', folder, '--listFilesOnly').lines;
    const own = files.filter((path) => !path.includes('node_modules'));
    return [...(failed ? lines : []), ...own.flatMap(builtInFaults)];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The language's own, such as `Intl.Segmenter`. */
function builtInFaults(path) {
  return [...uncommented(path).matchAll(/\b([A-Z]\w+)\.(\w+)/g)]
    .filter(([, owner, member]) => tooNew(javascript.builtins[owner]?.[member]))
    .map(([name]) => `${path}: ${name}`);
}

function styleFaults(path) {
  const text = uncommented(path);
  const found = (pattern, features) =>
    [...text.matchAll(pattern)]
      .filter(([, ...parts]) => features(...parts).some((feature) => tooNew(feature, true)))
      .map(([use]) => `${path}: ${use.trim()}`);
  return [
    ...found(/:([a-z][\w-]*)/g, (name) => [css.selectors[name]]),
    ...found(/@([\w-]+)/g, (name) => [css['at-rules'][name]]),
    ...found(/(?<!:)\b([\w-]+)\(/g, (name) => [css.types[name], css.types.color[name]]),
    ...found(/([\w-]+):\s([^;{]+);/g, (name, value) => {
      if (POLISH.test(name)) return [];
      // The shorthands' values are listed under their longhand.
      const property = css.properties[name.replace(/^grid(-template)?$/, 'grid-template-rows')];
      return [property, ...value.split(/[\s,]+/).map((word) => property?.[word])];
    }),
  ];
}

const sources = readdirSync('src', { recursive: true }).map((path) => join('src', path));
const page = sources.filter((path) => /^src.main\.ts$|\.worker\.ts$|\.css$/.test(path));
const files = process.argv.length > 2 ? process.argv.slice(2) : page;
const faults = [
  ...scriptFaults(files.filter((path) => !path.endsWith('.css'))),
  ...files.filter((path) => path.endsWith('.css')).flatMap(styleFaults),
];
if (faults.length > 0) {
  console.error(`Too new for the browserslist in package.json:\n${faults.join('\n')}`);
  process.exitCode = 1;
}

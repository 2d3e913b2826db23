// TypeScript declares every module of the library, and some name packages that are only bundled.
// This keeps the declarations that index.d.ts leads to, and fails if one of those names a package.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

const FOLDER = join('lib', 'types');

const kept = new Set([join(FOLDER, 'index.d.ts')]);
for (const file of kept) {
  const text = readFileSync(file, 'utf8');
  for (const [, name] of text.matchAll(/(?:\bfrom |^import |\bimport\()['"]([^'"]+)['"]/gm)) {
    if (!name.startsWith('.')) throw new Error(`${file} imports ${name}, which users do not have.`);
    kept.add(join(dirname(file), name.replace(/\.ts$/, '.d.ts')));
  }
}
for (const name of readdirSync(FOLDER, { recursive: true })) {
  const file = join(FOLDER, name);
  if (name.endsWith('.d.ts') && !kept.has(file)) rmSync(file);
}

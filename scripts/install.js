// Installs the packages when they are missing, older than the lockfile or unable to load.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

// What Vite needs. On any other Node, npm leaves its native part out without a word.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Clew needs Node 20.19 to 20.x, or 22.12 or later. This is ${process.versions.node}.`,
  );
  process.exit(1);
}

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const stale = modified('node_modules/.package-lock.json') < modified('package-lock.json');

// Packages that such a Node installed still lack that part after an upgrade.
if (stale || !(await import('vite').catch(() => false))) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}

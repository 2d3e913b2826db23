// Makes sure that the tests have a browser to drive.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });
const mayUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');

if (!findBrowser()) run('npx playwright install chromium');
if (!findBrowser() && mayUseApt) run('apt-get update && apt-get install -y chromium');
if (!findBrowser()) {
  console.error('The tests need Chrome or Chromium. Install one, or set CHROME_PATH to it.');
  process.exit(1);
}

// Runs some of package.json's scripts at once, and fails if any does.
import { spawn } from 'node:child_process';

for (const name of process.argv.slice(2)) {
  spawn(`npm run ${name}`, { shell: true, stdio: 'inherit' }).on('close', (status) => {
    if (status !== 0) process.exitCode = 1;
  });
}

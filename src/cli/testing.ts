import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { clew } from './clew.ts';

/** The built command. `CLEW_LIB` names another build. */
export const builtCommand = resolve(process.env.CLEW_LIB ?? 'lib', 'cli.js');

/** A folder that is removed after the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'clew-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function sink(traits) {
  const stream = new Writable({
    write(chunk, _encoding, done) {
      stream.text += chunk;
      stream.emit('wrote');
      done();
    },
  });
  return Object.assign(stream, { text: '' }, traits);
}

/** Pipes or, with `terminal`, an 80×24 terminal for a command to run in. */
export function fakeIo({ terminal = false, env = {} } = {}) {
  const stdin = Object.assign(new PassThrough(), {
    isTTY: terminal,
    setRawMode: (isRaw) => Object.assign(stdin, { isRaw }),
  });
  return { stdin, stdout: sink({ isTTY: terminal, columns: 80, rows: 24 }), stderr: sink(), env };
}

/** Runs a command line in this process. A string is split at its spaces. */
export async function run(args, { input, ...setting } = {}) {
  const io = fakeIo(setting);
  io.stdin.end(input);
  const status = await clew(typeof args === 'string' ? args.split(' ') : args, io);
  return { status, out: io.stdout.text, err: io.stderr.text };
}

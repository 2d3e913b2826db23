import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { say } from '../../messages/phrase.ts';
import { failed, tidily } from '../io.ts';

export const MOST_MEGABYTES = 32;

/** Enough of standard error to hold a long stack trace. */
const KEPT_ERRORS = 1 << 17;

/** How one run of a program went. */
export interface ProgramRun {
  readonly output: string;
  /** The end of what it wrote to standard error. */
  readonly errors: string;
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  /** The limit at which it was stopped, if it was. */
  readonly over?: 'time' | 'output';
}

/**
 * Runs a program without a shell, and leaves none of its processes behind.
 * @throws InputError where it cannot be started.
 */
export function runProgram(
  [program, ...args]: readonly string[],
  input: string,
  seconds: number,
  env: NodeJS.ProcessEnv,
): Promise<ProgramRun> {
  // In a process group of its own, a launcher such as `npm run` is stopped with what it launched.
  const child = spawn(program, args, { env, detached: process.platform !== 'win32' });
  const run = new Promise<ProgramRun>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    let errors = '';
    let over: ProgramRun['over'];
    const stop = (limit: ProgramRun['over']): void => {
      over ??= limit;
      kill(child);
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const timer = setTimeout(() => stop('time'), seconds * 1000);
    child.stdout.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      if ((size += chunk.length) > MOST_MEGABYTES * 2 ** 20) stop('output');
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      errors = (errors + text).slice(-KEPT_ERRORS);
    });
    // A program may end before it has read its maze. Its answer then speaks for itself.
    child.stdin.on('error', () => {}).end(input);
    child.on('error', reject).on('exit', () => kill(child));
    child.on('close', (status, signal) => {
      clearTimeout(timer);
      resolve({ output: Buffer.concat(chunks).toString(), errors, status, signal, over });
    });
  });
  return tidily(
    () => run.catch((error: unknown) => cannotStart(program, error)),
    () => kill(child),
  );
}

function cannotStart(program: string, error: unknown): never {
  const action = say.trials.cannotRun(program);
  if (existsSync(program) ? program !== basename(program) : !program.includes(' ')) {
    return failed(action, error);
  }
  const advice = existsSync(program) ? say.trials.needsPath(program) : say.trials.noShell();
  throw new InputError(say.text.because(action, advice));
}

function kill(child: ChildProcess): void {
  if (child.pid === undefined) return;
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The group has ended already, or the system has none.
    child.kill('SIGKILL');
  }
}

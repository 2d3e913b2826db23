import { getSystemErrorMap } from 'node:util';
import { InputError } from '../core/errors.ts';

/** The part of a process that a command talks through. */
export type Io = Pick<NodeJS.Process, 'stdin' | 'stdout' | 'stderr' | 'env'>;

export const Status = { Done: 0, NoPath: 1, BadInput: 2, Fault: 70, Interrupted: 130 } as const;

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Text that a terminal will show rather than obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd');
}

/** Says one line on standard error, clear of the output proper. */
export function tell({ stderr }: Io, line: string): void {
  stderr.write(`${printable(line)}\n`);
}

/** Rethrows an error; one from the system becomes a message: "cannot read x: permission denied". */
export function failed(action: string, error: unknown): never {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  throw reason ? new InputError(`cannot ${action}: ${reason}`) : error;
}

/** Does some work and then tidies up, even if a signal or a crash ends the process first. */
export async function tidily<Result>(
  work: () => Promise<Result>,
  tidy: () => void,
): Promise<Result> {
  const finish = (): void => {
    for (const signal of ENDING_SIGNALS) process.off(signal, interrupt);
    process.off('exit', finish);
    tidy();
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    finish();
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, interrupt);
  process.on('exit', finish);
  try {
    return await work();
  } finally {
    finish();
  }
}

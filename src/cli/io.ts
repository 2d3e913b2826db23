import { getSystemErrorMap } from 'node:util';
import { InputError } from '../core/errors.ts';
import { inWords, say, type Phrase } from '../messages/phrase.ts';
import type { Words } from '../messages/words.ts';

/** The part of a process that a command talks through. */
export type Streams = Pick<NodeJS.Process, 'stdin' | 'stdout' | 'stderr' | 'env'>;

/** Those, and the words to talk in. */
export interface Io extends Streams {
  readonly words: Words;
}

export const Status = {
  Done: 0,
  NoPath: 1,
  Wrong: 1,
  BadInput: 2,
  Fault: 70,
  Interrupted: 130,
} as const;

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Text that a terminal will show rather than obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd');
}

/** A phrase as a line that is safe to show. */
export function lineOf({ words }: Io, phrase: Phrase): string {
  return `${printable(inWords(words, phrase))}\n`;
}

/** Says one line on standard error, clear of the output proper. */
export function tell(io: Io, phrase: Phrase): void {
  io.stderr.write(lineOf(io, phrase));
}

/** Rethrows an error; one from the system becomes a message: "cannot read x: permission denied". */
export function failed(action: Phrase, error: unknown): never {
  const [code, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  throw code && reason
    ? new InputError(say.text.because(action, say.shell.system(code, reason)))
    : error;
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

import type { Phrase } from '../messages/phrase.ts';
import type { Arguments, Flags } from './flags.ts';
import type { Io } from './io.ts';

/** A table in `--help`. */
export interface Section {
  readonly title: Phrase;
  readonly rows: readonly (readonly [term: string, meaning: Phrase])[];
}

export interface Command {
  /** What stands for its operands in `--help`, if it takes any. */
  readonly operand?: string;
  /** Where it takes more than one. */
  readonly mostOperands?: number;
  /** True where what follows `--` is a program to run. */
  readonly runsPrograms?: boolean;
  readonly flags: Flags;
  /** What `--help` shows after the flags. */
  readonly sections: readonly Section[];
  /** Resolves to the exit status. */
  run(args: Arguments, io: Io): Promise<number>;
}

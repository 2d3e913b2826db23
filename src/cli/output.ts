import {
  createWriteStream,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  openSync,
  type Stats,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../core/errors.ts';
import type { Chunks } from '../formats/write/export.ts';
import { say } from '../messages/phrase.ts';
import type { Arguments, Flags } from './flags.ts';
import { failed, tidily, type Io } from './io.ts';

export const outputFlags: Flags = {
  out: { short: 'o', value: 'FILE', summary: say.flags.out() },
  force: { summary: say.flags.force() },
};

export interface Output {
  readonly isTerminal: boolean;
  write(chunks: Chunks): Promise<void>;
}

/** Where `--out` points. Refuses what it can at once, before any long work. */
export function openOutput(
  { values, switches }: Pick<Arguments, 'values' | 'switches'>,
  io: Io,
  { binary = false } = {},
): Output {
  const file = values.out;
  if (file === undefined || file === '-') {
    if (binary && io.stdout.isTTY) {
      throw new InputError(say.shell.binaryOnTerminal());
    }
    return { isTerminal: io.stdout.isTTY, write: (chunks) => writeStream(chunks, io.stdout) };
  }
  if (file === '') throw new InputError(say.shell.emptyOut());
  const fail = (error: unknown): never => failed(say.shell.cannotWrite(file), error);
  let existing: Stats | undefined;
  try {
    statSync(dirname(file));
    existing = statSync(file, { throwIfNoEntry: false });
  } catch (error) {
    fail(error);
  }
  if (existing?.isDirectory() || file.endsWith(sep)) throw new InputError(say.shell.folder(file));
  if (existing?.isFile() && !switches.has('force')) {
    throw new InputError(say.shell.exists(file));
  }
  // A device or a named pipe, such as /dev/null, is written to and never replaced.
  const write = (chunks: Chunks): Promise<void> =>
    existing && !existing.isFile()
      ? pipeline(chunks, createWriteStream(file))
      : writeWhole(chunks, file, existing);
  return { isTerminal: false, write: (chunks) => write(chunks).catch(fail) };
}

/** Does some work, and fails if what that wrote to standard output was lost, as on a full disk. */
export async function mindingOutput(io: Io, work: () => Promise<number>): Promise<number> {
  let lost: NodeJS.ErrnoException | undefined;
  io.stdout.on('error', (error) => (lost ??= error));
  const status = await work();
  // A file is written at once, but tells of an error only later.
  await setImmediate();
  if (lost && lost.code !== 'EPIPE') failed(say.shell.cannotOutput(), lost);
  return status;
}

async function writeStream(chunks: Chunks, stream: NodeJS.WritableStream): Promise<void> {
  for (const chunk of chunks) {
    // Waiting for each chunk to be taken keeps a slow reader from filling the memory.
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      stream.write(chunk, resolve);
    });
    if (error?.code === 'EPIPE') return;
    if (error) failed(say.shell.cannotOutput(), error);
  }
}

/** Writes a draft beside the file and renames it, so that the file is whole or not there. */
async function writeWhole(chunks: Chunks, file: string, replaced?: Stats): Promise<void> {
  const target = replaced ? realpathSync(file) : file;
  const draft = join(dirname(target), `.clew-${crypto.randomUUID()}.tmp`);
  await tidily(
    async () => {
      const fd = openSync(draft, 'wx', replaced?.mode);
      await pipeline(chunks, createWriteStream(draft, { fd }));
      // Claiming the name fails if something else has taken it in the meantime.
      if (!replaced) writeFileSync(target, '', { flag: 'wx' });
      renameSync(draft, target);
    },
    () => rmSync(draft, { force: true }),
  );
}

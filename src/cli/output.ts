import { randomUUID } from 'node:crypto';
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
import { InputError } from '../core/errors.ts';
import type { Chunks } from '../formats/write/export.ts';
import type { Arguments, Flags } from './flags.ts';
import { failed, tidily, type Io } from './io.ts';

export const outputFlags: Flags = {
  out: { short: 'o', value: 'FILE', summary: 'Write to a file rather than to standard output.' },
  force: { summary: 'Replace that file if it exists.' },
};

export interface Output {
  readonly isTerminal: boolean;
  write(chunks: Chunks): Promise<void>;
}

/** Where `--out` points. Refuses what it can at once, before any long work. */
export function openOutput(
  { values, switches }: Arguments,
  io: Io,
  { binary = false } = {},
): Output {
  const file = values.out;
  if (file === undefined || file === '-') {
    if (binary && io.stdout.isTTY) {
      throw new InputError('a terminal cannot show this format; add --out FILE, or use a pipe');
    }
    return { isTerminal: io.stdout.isTTY, write: (chunks) => writeStream(chunks, io.stdout) };
  }
  if (file === '') throw new InputError('--out needs the name of a file');
  const fail = (error: unknown): never => failed(`write "${file}"`, error);
  let existing: Stats | undefined;
  try {
    statSync(dirname(file));
    existing = statSync(file, { throwIfNoEntry: false });
  } catch (error) {
    fail(error);
  }
  if (existing?.isDirectory() || file.endsWith(sep))
    throw new InputError(`"${file}" is a folder; --out needs a file`);
  if (existing?.isFile() && !switches.has('force')) {
    throw new InputError(`"${file}" exists; add --force to replace it`);
  }
  // A device or a named pipe, such as /dev/null, is written to and never replaced.
  const write = (chunks: Chunks): Promise<void> =>
    existing && !existing.isFile()
      ? pipeline(chunks, createWriteStream(file))
      : writeWhole(chunks, file, existing);
  return { isTerminal: false, write: (chunks) => write(chunks).catch(fail) };
}

async function writeStream(chunks: Chunks, stream: NodeJS.WritableStream): Promise<void> {
  for (const chunk of chunks) {
    // Waiting for each chunk to be taken keeps a slow reader from filling the memory.
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      stream.write(chunk, resolve);
    });
    if (error?.code === 'EPIPE') return;
    if (error) failed('write the output', error);
  }
}

/** Writes a draft beside the file and renames it, so that the file is whole or not there. */
async function writeWhole(chunks: Chunks, file: string, replaced?: Stats): Promise<void> {
  const target = replaced ? realpathSync(file) : file;
  const draft = join(dirname(target), `.clew-${randomUUID()}.tmp`);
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

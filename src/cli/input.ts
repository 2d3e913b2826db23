import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { checkFileSize } from '../formats/read/parse.ts';
import { say } from '../messages/phrase.ts';
import { failed, type Io } from './io.ts';

/** Reads a file, or standard input for `-`, and stops as soon as it is known to be too large. */
export async function readInput(file: string, io: Io): Promise<Uint8Array> {
  try {
    if (file !== '-') checkFileSize((await stat(file)).size);
    const chunks: Buffer[] = [];
    let size = 0;
    // A pipe has no size until it is read.
    for await (const chunk of file === '-'
      ? io.stdin
      : createReadStream(file, { highWaterMark: 1 << 20 })) {
      chunks.push(chunk as Buffer);
      checkFileSize((size += (chunk as Buffer).length));
    }
    return Buffer.concat(chunks);
  } catch (error) {
    return failed(say.shell.cannotRead(file), error);
  }
}

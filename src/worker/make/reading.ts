import { checkFileSize, parseMaze, type ParseOptions } from '../../formats/read/parse.ts';
import { encodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import type { Phrase } from '../../messages/phrase.ts';

export async function read(
  source: Blob | string,
  options?: ParseOptions,
): Promise<{ data: MazeData; notes: Phrase[] }> {
  const maze = parseMaze(
    typeof source === 'string' ? source : await bytesOf(source),
    options,
    'guess',
  );
  return { data: encodeMaze(maze), notes: maze.notes };
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  checkFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

import { checkFileSize, parseMaze } from '../../formats/read/parse.ts';
import { wrap, type Parcel } from '../parcel.ts';

export async function read(source: Blob | string): Promise<{ parcel: Parcel; notes: string[] }> {
  const maze = parseMaze(typeof source === 'string' ? source : await bytesOf(source));
  return { parcel: wrap(maze), notes: maze.notes };
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  checkFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

import { checkFileSize } from '../../formats/read/parse.ts';
import { LONGEST_HEADER, sniffPicture } from '../../formats/read/picture/decoding/header.ts';
import { kindOf } from '../../formats/read/picture/decoding/kinds.ts';
import { ownMazeIn } from '../../formats/read/picture/own.ts';

const SIGNATURE = 1024;

/**
 * The picture to look at, or nothing for a file that holds its maze: text, and Clew's own exports.
 * @throws InputError where a picture's header is damaged or past the limit.
 */
export async function pictureIn(file: File): Promise<File | undefined> {
  const first = async (bytes: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(0, bytes).arrayBuffer());
  if (!kindOf(await first(SIGNATURE))) return undefined;
  const header = sniffPicture(await first(LONGEST_HEADER))!;
  checkFileSize(file.size);
  if (header.kind !== 'PNG' && header.kind !== 'SVG') return file;
  const bytes = await first(file.size);
  if (ownMazeIn(bytes)) return undefined;
  if (header.kind === 'PNG') return file;
  // The first release's SVGs have no stamp, and no browser decodes an SVG in a worker.
  const [{ decode }, { pngFile }] = await Promise.all([
    import('../../formats/read/picture/decoding/svg.ts'),
    import('./writing.ts'),
  ]);
  return pngFile(decode(bytes, header), [], file.name);
}

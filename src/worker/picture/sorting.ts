import { LONGEST_HEADER, sniffPicture } from '../../formats/read/picture/decoding/header.ts';
import { kindOf } from '../../formats/read/picture/decoding/kinds.ts';
import { ownMazeIn } from '../../formats/read/picture/own.ts';

const SIGNATURE = 1024;

/**
 * Whether a file is a picture that has to be looked at, unlike text and Clew's own exports.
 * @throws InputError where its header is damaged or past the limit.
 */
export async function needsLooking(file: Blob): Promise<boolean> {
  const first = async (bytes: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(0, bytes).arrayBuffer());
  const kind = kindOf(await first(SIGNATURE));
  if (!kind || kind === 'SVG') return false;
  sniffPicture(await first(LONGEST_HEADER));
  return kind !== 'PNG' || !ownMazeIn(await first(file.size));
}

import { checkFileSize } from '../../formats/read/parse.ts';
import { LONGEST_HEADER, sniffPicture } from '../../formats/read/picture/decoding/header.ts';
import { kindOf } from '../../formats/read/picture/decoding/kinds.ts';

/** Kinds whose headers Clew does not read, but which a browser may well draw. */
const LEFT_TO_BROWSER = ['SVG', 'AVIF', 'HEIC', 'TIFF', 'OS/2 BMP'];

/** @throws InputError for a picture that is too large to decode, or whose header is damaged. */
export async function checkDrawing(file: File): Promise<void> {
  checkFileSize(file.size);
  const head = new Uint8Array(await file.slice(0, LONGEST_HEADER).arrayBuffer());
  if (!LEFT_TO_BROWSER.includes(kindOf(head) ?? '')) sniffPicture(head);
}

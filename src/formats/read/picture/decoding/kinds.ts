import { strFromU8 } from 'fflate';

/* oxlint-disable no-control-regex -- signatures are bytes. */
const signatures = [
  ['PNG', /^\x89PNG\r\n\x1a\n/],
  ['JPEG', /^\xff\xd8\xff/],
  ['GIF', /^GIF8[79]a/],
  ['OS/2 BMP', /^BM.{12}\f\0\0\0/s],
  // Text may begin with BM too, but has no zeros where the header states its length.
  ['BMP', /^BM.{13}\0\0\0/s],
  ['WebP', /^RIFF.{4}WEBP/s],
  ['AVIF', /^.{4}ftyp.{0,24}avi[fs]/s],
  ['HEIC', /^.{4}ftyp(hei|hev|m[is]f1)/s],
  ['TIFF', /^(II[*+]\0|MM\0[*+])/],
  ['SVG', /^(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*<svg/],
] as const;

/** The kind of picture that a file is by its content, whatever its name. */
export function kindOf(file: Uint8Array): (typeof signatures)[number][0] | undefined {
  const head = strFromU8(file.subarray(0, 1024), true);
  return signatures.find(([, pattern]) => pattern.test(head))?.[0];
}

import { InputError } from '../../../../core/errors.ts';
import { say } from '../../../../messages/phrase.ts';
import type { Pixels } from '../reading.ts';
import { asDamage, sniffPicture, type PictureHeader } from './header.ts';
import { upright } from './upright.ts';

interface Decoder {
  decode(file: Uint8Array, header: PictureHeader): Pixels | Promise<Pixels>;
}

const decoders: Record<PictureHeader['kind'], () => Promise<Decoder>> = {
  PNG: () => import('./png.ts'),
  JPEG: () => import('./jpeg.ts'),
  GIF: () => import('./gif.ts'),
  BMP: () => import('./bmp.ts'),
  WebP: () => import('./webp.ts'),
  SVG: () => import('./svg.ts'),
};

/**
 * The upright pixels of a picture, for the library and the command. The page has the browser.
 * @throws InputError where the file is no picture, is damaged or is too large.
 */
export async function decodePicture(file: Uint8Array): Promise<Pixels> {
  const header = sniffPicture(file);
  if (!header) throw new InputError(say.pictureFiles.noPicture());
  const decoder = await decoders[header.kind]();
  try {
    const pixels = upright(await decoder.decode(file, header), header.orientation);
    if (pixels.width === header.width && pixels.height === header.height) return pixels;
  } catch (error) {
    throw asDamage(header.kind, error);
  }
  throw asDamage(header.kind);
}

import { strFromU8 } from 'fflate';
import { BMP } from 'image-size/types/bmp';
import { GIF } from 'image-size/types/gif';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { WEBP } from 'image-size/types/webp';
import { InputError } from '../../../../core/errors.ts';
import { say } from '../../../../messages/phrase.ts';
import { kindOf } from './kinds.ts';

const LONGEST_SIDE = 65_535;
/** Room for a JPEG's metadata, which comes before its size. */
export const LONGEST_HEADER = 16 * 2 ** 20;

const SVG = {
  calculate(head: Uint8Array): { width: number; height: number; orientation?: number } {
    const size = /^<svg [^>]*?width="(\d+)" height="(\d+)"/.exec(strFromU8(head.subarray(0, 200)));
    if (!size) throw new InputError(say.reading.isSvg());
    return { width: Number(size[1]), height: Number(size[2]) };
  },
};

/** PNG goes as far as Clew's own exports, and the rest as far as a 64-megapixel camera. */
const readable = {
  PNG: { reader: PNG, mostPixels: 100_000_000 },
  SVG: { reader: SVG, mostPixels: Infinity },
  JPEG: { reader: JPG, mostPixels: 65_000_000 },
  GIF: { reader: GIF, mostPixels: 65_000_000 },
  BMP: { reader: BMP, mostPixels: 65_000_000 },
  WebP: { reader: WEBP, mostPixels: 65_000_000 },
};

export interface PictureHeader {
  readonly kind: keyof typeof readable;
  /** Of the upright picture. */
  readonly width: number;
  readonly height: number;
  /** As EXIF numbers it: 1 where the pixels are stored upright, up to 8. */
  readonly orientation: number;
}

/**
 * What a file's first bytes say of it, or nothing where it is no picture.
 * @throws InputError for a picture that is damaged, too large or of a kind that Clew cannot open.
 */
export function sniffPicture(file: Uint8Array): PictureHeader | undefined {
  const kind = kindOf(file);
  if (!kind) return undefined;
  if (!isReadable(kind)) throw new InputError(say.pictureFiles.otherKind(kind));
  const { reader, mostPixels } = readable[kind];
  let stored;
  try {
    stored = reader.calculate(file.subarray(0, LONGEST_HEADER));
  } catch (error) {
    throw asDamage(kind, error);
  }
  const { orientation: stated = 1 } = stored;
  const orientation = stated <= 8 ? stated : 1;
  const [width, height] =
    orientation > 4 ? [stored.height, stored.width] : [stored.width, stored.height];
  if (!(width * height > 0)) throw asDamage(kind);
  // An SVG has no pixels until it is drawn.
  if (kind !== 'SVG') checkPixels(width, height, mostPixels);
  return { kind, width, height, orientation };
}

function isReadable(kind: string): kind is PictureHeader['kind'] {
  return kind in readable;
}

export function checkPixels(width: number, height: number, most = readable.PNG.mostPixels): void {
  if (width * height > most || Math.max(width, height) > LONGEST_SIDE) {
    throw new InputError(say.pictureFiles.tooLarge(width, height, most, LONGEST_SIDE));
  }
}

/** Whatever a decoder throws on a bad file, as an error that is fit to show. */
export function asDamage(kind: string, cause?: unknown): InputError {
  if (cause instanceof InputError) return cause;
  return new InputError(say.pictureFiles.damaged(kind), { cause });
}

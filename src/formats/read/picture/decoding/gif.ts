import { GifReader } from 'omggif';
import type { Pixels } from '../reading.ts';
import { asDamage } from './header.ts';

/** The first frame. */
export function decode(file: Uint8Array): Pixels {
  const reader = new GifReader(file);
  const { width, height } = reader;
  const frame = reader.frameInfo(0);
  // Only the size of the whole has been held against the limit.
  if (frame.x + frame.width > width || frame.y + frame.height > height) throw asDamage('GIF');
  const data = new Uint8Array(width * height * 4);
  reader.decodeAndBlitFrameRGBA(0, data);
  return { width, height, data };
}

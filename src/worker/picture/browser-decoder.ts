import { InputError } from '../../core/errors.ts';
import type { Pixels } from '../../formats/read/picture/reading.ts';
import { say } from '../../messages/phrase.ts';

/** Browsers turn a photo upright as they decode it. */
export async function decodeInBrowser(file: Blob): Promise<Pixels> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new InputError(say.picture.damaged());
  });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  // Not the `ImageData` itself, whose size would be lost where a reader spreads it.
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

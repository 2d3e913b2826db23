import type { Point } from '../../core/grid/geometry.ts';
import type { Pixels } from '../../formats/read/picture/reading.ts';
import { drawRoute } from '../../formats/write/picture/route.ts';
import { pixelsOf, type PictureFile } from './decoded.ts';

export async function writePicture(
  source: PictureFile,
  route: readonly Point[],
  name: string,
): Promise<File> {
  return pngFile(await pixelsOf(source), route, `${name}.png`);
}

export function pngFile(pixels: Pixels, route: readonly Point[], name: string): File {
  return new File([drawRoute(pixels, route) as BlobPart], name, { type: 'image/png' });
}

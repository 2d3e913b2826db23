import type { Point } from '../../core/grid/geometry.ts';
import { drawRoute } from '../../formats/write/picture/route.ts';
import { pixelsOf, type PictureFile } from './decoded.ts';

export async function writePicture(
  source: PictureFile,
  route: readonly Point[],
  name: string,
): Promise<File> {
  const png = drawRoute(await pixelsOf(source), route) as BlobPart;
  return new File([png], `${name}.png`, { type: 'image/png' });
}

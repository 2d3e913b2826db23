import { clamp, type Point } from '../../../../core/grid/geometry.ts';
import { rowsWith, type Mask } from '../../../masks/mask.ts';
import { slantOf, uprightEdges } from './edges.ts';
import { profileOf } from './profile.ts';
import { project, turn } from './projection.ts';
import { redrawn, transposed, type Sheet } from './sheet.ts';
import { warpOf } from './warp.ts';

const ROUNDS = 12;

/** The sheet with its walls level and upright, as far as a smooth map can make them so. */
export function straightened(sheet: Sheet): Sheet {
  const slant = slantOf(sheet);
  const [forth, back] = [turn(-slant), turn(slant)];
  const outline = outlineOf(sheet).map((point) => project(forth, point));
  const turned = redrawn(sheet, outline, (point) => project(back, point));
  const [right, down] = [turned, transposed(turned)].map((dots) => {
    const { wall, corridor } = profileOf(dots);
    const pitch = Math.min(wall + corridor, dots.width);
    return warpOf(uprightEdges(dots, clamp(Math.round(pitch / 5), 2, 12)), dots, pitch);
  });
  const warped = ({ x, y }: Point): Point => ({ x: x + right(x, y), y: y + down(y, x) });
  // Redrawing the first sheet, not the turned one, rounds each edge only once.
  return redrawn(sheet, outlineOf(turned).map(warped), (target) => {
    let { x, y } = target;
    for (let round = 0; round < ROUNDS; round++) {
      x = target.x - right(x, y);
      y = target.y - down(y, x);
    }
    return turned.back({ x, y });
  });
}

/** The first and last dot of ink in each row. */
function outlineOf(mask: Mask): Point[] {
  return rowsWith(mask).flatMap(({ left, top: y, right }) =>
    [left, right - 1].map((x) => ({ x, y })),
  );
}

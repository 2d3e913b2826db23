import { grow, type Box } from '../../../core/grid/geometry.ts';
import { around, intersection, scaleBox } from '../../../draw/boxes.ts';
import { reachOfChange } from '../../../draw/canvas.ts';
import { sameScene, type Scene } from '../../../draw/scene.ts';

/** A block's side is at least this many pixels, and this many cells. */
const LEAST_PIXELS = 32;
const LEAST_CELLS = 6;

/** A scene as it was painted. Its board has changed in place since. */
export interface Painted {
  readonly scene: Scene;
  readonly revision: number;
}

/** The blocks of an `area` of pixels where a scene may differ from what was painted `before`. */
export function damagedBlocks(scene: Scene, area: Box, scale: number, before?: Painted): Box[] {
  const side = Math.ceil(Math.max(LEAST_PIXELS, LEAST_CELLS * scale));
  const columns = Math.ceil((area.right - area.left) / side);
  const blocks = new Set<number>();
  const damage = (box: Box): void => {
    const { left, top, right, bottom } = intersection(box, area)!;
    for (let row = Math.floor((top - area.top) / side); area.top + row * side < bottom; row++) {
      let column = Math.floor((left - area.left) / side);
      for (; area.left + column * side < right; column++) blocks.add(row * columns + column);
    }
  };
  const { board } = scene;
  const damageCell = (cell: number): void =>
    damage(scaleBox(grow(around(board.grid.layout.centre(cell)), reachOfChange(scale)), scale));
  const isKnown =
    before && sameScene(before.scene, scene) && board.changedSince(before.revision, damageCell);
  if (!isKnown) damage(area);
  return Array.from(blocks, (block) => {
    const left = area.left + (block % columns) * side;
    const top = area.top + Math.floor(block / columns) * side;
    return intersection({ left, top, right: left + side, bottom: top + side }, area)!;
  });
}

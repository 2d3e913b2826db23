import { grow, type Box } from '../../../core/grid/geometry.ts';
import { around, intersection, roundOut, scaleBox } from '../../../draw/boxes.ts';
import { CLOSE_UP_FROM, reachOfChange } from '../../../draw/canvas.ts';
import { floorColour, sameScene, type Scene } from '../../../draw/scene.ts';
import type { Theme } from '../../../draw/themes.ts';

/** A block's side is at least this many pixels, and this many cells. */
const LEAST_PIXELS = 32;
const LEAST_CELLS = 6;
/** How far a cell's floor and walls reach beyond its corners, in the maze's units. */
const WALL_REACH = 0.35;
/** Painting a cell by itself costs about as much as painting this many in a block. */
const COST_ALONE = 6;

/** A scene as it was painted. Its board has changed in place since. */
export interface Painted {
  readonly scene: Scene;
  readonly revision: number;
  /** By cell, where sets or regions colour the floor: those change with no change to the board. */
  readonly floors?: readonly string[];
}

export function asPainted(scene: Scene, theme: Theme, scale: number): Painted {
  const { grid, revision } = scene.board;
  if (!scene.tint || scale < CLOSE_UP_FROM || grid.plan.crossings) return { scene, revision };
  const floors = Array.from({ length: grid.size }, (_, cell) => floorColour(scene, theme, cell));
  return { scene, revision, floors };
}

/** The parts of an `area` of pixels that may differ from what was painted `before`. */
export function damagedBoxes(now: Painted, area: Box, scale: number, before?: Painted): Box[] {
  const { layout } = now.scene.board.grid;
  const cells = before && retintedCells(now, before);
  if (!cells) return damagedBlocks(now.scene, area, scale, before);
  return Array.from(cells, (cell) => {
    const corners = Array.from({ length: layout.sides(cell) }, (_, at) => layout.corner(cell, at));
    return intersection(roundOut(scaleBox(grow(around(...corners), WALL_REACH), scale)), area)!;
  });
}

/**
 * The cells with another floor or wall, unless they are too many. They lie scattered over every
 * block, but sets and regions have no thread, so a change does not show in the cells around.
 */
function retintedCells({ scene, floors }: Painted, before: Painted): Set<number> | undefined {
  if (!floors || !before.floors) return undefined;
  const cells = new Set([scene.wall, before.scene.wall].flatMap((wall) => wall?.cell ?? []));
  floors.forEach((floor, cell) => floor !== before.floors![cell] && cells.add(cell));
  const isKnown = scene.board.changedSince(before.revision, (cell) => cells.add(cell));
  return isKnown && COST_ALONE * cells.size < floors.length ? cells : undefined;
}

function damagedBlocks(scene: Scene, area: Box, scale: number, before?: Painted): Box[] {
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

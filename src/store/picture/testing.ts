import { encode } from 'fast-png';
import { generateMaze } from '../../core/generate.ts';
import { readRecipe } from '../../core/recipe.ts';

const [CELL, MARGIN] = [24, 20];
export const SIDE = 6;
export const MAZE = generateMaze(readRecipe({ seed: 'photo', size: `${SIDE}x${SIDE}` }));
export const centreOf = (cell) => ({
  x: MARGIN + CELL * ((cell % SIDE) + 0.5),
  y: MARGIN + CELL * (Math.floor(cell / SIDE) + 0.5),
});

/** Dark ink on a clear ground, as web generators often save it. */
export function pictureOf(name, side, isInk) {
  const data = new Uint8Array(4 * side * side);
  for (let at = 0; at < side * side; at++) {
    if (isInk(at % side, Math.floor(at / side))) data.set([40, 40, 40, 255], 4 * at);
  }
  return new File([encode({ width: side, height: side, data })], name);
}

/** The maze in thin lines, with a gap above its first cell and below its last. */
export const RULED = pictureOf('ruled.png', 2 * MARGIN + CELL * SIDE, (x, y) =>
  [...MAZE.passages].some((open, cell) => {
    const centre = centreOf(cell);
    const [across, down] = [x + 0.5 - centre.x, y + 0.5 - centre.y];
    const gap = cell === 0 ? 1 : cell === SIDE * SIDE - 1 ? 4 : 0;
    return (
      Math.max(Math.abs(across), Math.abs(down)) < CELL / 2 + 1 &&
      [-down, across, down, -across].some(
        (far, slot) => far > CELL / 2 - 1 && !((open | gap) & (1 << slot)),
      )
    );
  }),
);

/** Rings round 120,120, with doors on alternate sides, and none in the last unless it is `open`. */
export const rings = (open) =>
  pictureOf('rings.png', 240, (x, y) =>
    [25, 50, 75, 100].some((radius, ring) => {
      const door = Math.abs(y - 120) < 10 && x < 120 === (ring % 2 === 0) && (open || ring < 3);
      return Math.abs(Math.hypot(x - 120, y - 120) - radius) < 2 && !door;
    }),
  );

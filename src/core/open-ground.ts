import type { Maze } from './maze.ts';
import { slotCount } from './grid/slots.ts';

const SAMPLES = 400;
/** Even the bushiest perfect maze has far fewer cells that are open on every side. */
const OPEN_SHARE = 0.25;

/** Whether a maze is a field with obstacles, rather than corridors between walls. */
export function isOpenGround({ grid, passages }: Maze): boolean {
  const count = Math.min(SAMPLES, grid.size);
  let [cells, open] = [0, 0];
  for (let sample = 0; sample < count; sample++) {
    const cell = count < SAMPLES ? sample : Math.floor(((sample * 0.618034) % 1) * grid.size);
    if (passages[cell] === 0) continue;
    cells++;
    if (slotCount(passages[cell]) === grid.layout.sides(cell)) open++;
  }
  return open > OPEN_SHARE * cells;
}

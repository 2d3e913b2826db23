import { slotCount } from './grid/slots.ts';
import type { Maze } from './maze.ts';

const SAMPLES = 400;
/** A corridor's cell has two ways out. On open ground, this share of its other sides is open too. */
const OPEN_SHARE = 0.25;

/** Whether a maze is a field with obstacles, rather than corridors between walls. */
export function isOpenGround({ grid, passages }: Maze): boolean {
  const count = Math.min(SAMPLES, grid.size);
  let [spare, open] = [0, 0];
  for (let sample = 0; sample < count; sample++) {
    const cell = count < SAMPLES ? sample : Math.floor(((sample * 0.618034) % 1) * grid.size);
    if (passages[cell] === 0) continue;
    spare += grid.layout.sides(cell) - 2;
    open += slotCount(passages[cell]) - 2;
  }
  return open > OPEN_SHARE * spare;
}

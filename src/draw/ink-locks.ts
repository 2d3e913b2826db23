import type { Maze } from '../core/maze.ts';
import { drawPips, traceArch, traceEmblem } from './pieces.ts';
import { placed } from './placed.ts';
import { traceLine, type Surface } from './surface.ts';
import type { Theme } from './themes.ts';

const DOOR_SCALE = 1.12;
const EMBLEM = 0.38;

/** Keys and doors in one ink, where colour cannot pair them: both bear the same solid emblem, at one size. */
export function drawInkLocks(surface: Surface, { grid, puzzle }: Maze, theme: Theme): void {
  const { layout } = grid;
  const [colour] = theme.pairs;
  for (const { kind, pair, cell } of puzzle?.pieces ?? []) {
    const within = (scale: number): Surface =>
      placed(surface, { ...layout.centre(cell), scale: scale * layout.inradius });
    if (kind === 'door') {
      within(DOOR_SCALE).fill(theme.paper, traceArch);
      within(DOOR_SCALE).stroke({ colour, width: 0.08 }, traceArch);
    } else {
      within(1).stroke({ colour, width: 0.11 }, (pen) => {
        traceLine(pen, [-0.3, 0, 0.76, 0, 0.76, 0.28]);
        traceLine(pen, [0.52, 0, 0.52, 0.22]);
      });
    }
    const centre = kind === 'door' ? { x: 0, y: 0.1 } : { x: -0.32, y: 0 };
    within(1).fill(colour, (pen) => traceEmblem(pen, pair, centre, EMBLEM));
    drawPips(within(1), colour, pair, kind === 'door' ? { x: 0, y: 0.63 } : { x: 0.46, y: -0.3 });
  }
}

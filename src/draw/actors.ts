import { NO_CELL } from '../core/grid/layout.ts';
import type { Maze } from '../core/maze.ts';
import { rulesOf } from '../core/rules/table.ts';
import { drawPuzzle } from './puzzle.ts';
import type { Scene } from './scene.ts';
import { isNumbered } from './scores.ts';
import { traceDisc, type Surface } from './surface.ts';
import type { Theme } from './themes.ts';
import { playerAt } from './turn.ts';

/** In CSS pixels: from afar, markers keep this radius, so that they can be found. */
export const SMALLEST_RADIUS = 4;
export const MOST_RINGED_GOALS = 16;

/** Whether a line of play ends with the player caught, whose marker then gives way. */
export function isCaught(maze: Maze, line: readonly number[]): boolean {
  return line.length > 0 && rulesOf(maze).isLost(line.at(-1)!);
}

/** Draws at rest what moves over a scene on the stage: a puzzle's pieces, and the marker. */
export function drawActors(
  surface: Surface,
  scene: Scene,
  theme: Theme,
  { scale, headless }: { readonly scale: number; readonly headless: boolean },
): void {
  const { maze, board, building, line = [] } = scene;
  const { layout } = board.grid;
  const smallest = SMALLEST_RADIUS / scale;
  const radius = Math.max(0.56 * layout.inradius, smallest);
  if (radius === smallest && !building) {
    surface.stroke({ colour: theme.goal, width: 0.6 * radius }, (pen) => {
      for (const goal of maze.goals.slice(0, MOST_RINGED_GOALS)) {
        traceDisc(pen, layout.centre(goal), 1.1 * radius);
      }
    });
  }
  if (maze.puzzle && !building) drawPuzzle(surface, scene, theme, { line }, 2.5 * smallest);
  if (headless || board.head === NO_CELL || isCaught(maze, line)) {
    return;
  }
  const place = line.length > 0 ? playerAt(maze, { line }) : layout.centre(board.head);
  // A ring leaves the cell's number in sight.
  if (isNumbered(scene, scale))
    surface.stroke({ colour: theme.thread, width: 0.25 * radius }, (pen) =>
      traceDisc(pen, place, 1.5 * radius),
    );
  else surface.fill(theme.thread, (pen) => traceDisc(pen, place, radius));
}

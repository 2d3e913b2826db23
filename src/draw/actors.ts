import { NO_CELL } from '../core/grid/layout.ts';
import type { Maze } from '../core/maze.ts';
import { rulesOf } from '../core/rules/table.ts';
import { drawCircle, farEnds, markerOf, markerRadius, SMALLEST_RADIUS } from './marker.ts';
import { drawPuzzle } from './puzzle.ts';
import type { Scene } from './scene.ts';
import type { Surface } from './surface.ts';
import type { Theme } from './themes.ts';
import { playerAt } from './turn.ts';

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
  const radius = markerRadius(layout, scale);
  for (const [end, mark] of farEnds(scene, theme, scale)) drawCircle(surface, end, mark, radius);
  if (maze.puzzle && !building)
    drawPuzzle(surface, scene, theme, { line }, (2.5 * SMALLEST_RADIUS) / scale);
  if (headless || board.head === NO_CELL || isCaught(maze, line)) {
    return;
  }
  const place = line.length > 0 ? playerAt(maze, { line }) : layout.centre(board.head);
  drawCircle(surface, place, markerOf(scene, theme, scale), radius);
}

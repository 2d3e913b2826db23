import { between, clamp, type Point } from '../core/grid/geometry.ts';
import type { Maze } from '../core/maze.ts';
import { cellsAlong, pathOf } from '../core/rules/lines.ts';
import type { Piece } from '../core/rules/rules.ts';
import { rulesOf } from '../core/rules/table.ts';
import { drawDoorway, drawPiece } from './pieces.ts';
import { isHidden, type Scene } from './scene.ts';
import { drawStrands, strandsAlong } from './strands.ts';
import { traceDisc, type Surface } from './surface.ts';
import type { Theme } from './themes.ts';
import { threadWidth, traceBends, type Strand } from './thread.ts';
import { playerAt, pointAlong, type Moment } from './turn.ts';

/** A thread is drawn anew for each frame, so a longer one shows only its newest moves. */
export const LONGEST_THREAD = 2000;
/** The share of an unlocking for which the key flies, before it and its door shrink away. */
const FLIGHT = 0.7;

/** Draws all of a puzzle that moves: the guide, the thread and the pieces, at least `size` large. */
export function drawPuzzle(
  surface: Surface,
  scene: Scene,
  theme: Theme,
  moment: Moment,
  size = 0,
): void {
  const { maze, guideLine } = scene;
  if (guideLine) drawGuide(surface, maze, theme, guideLine);
  drawStrands(surface, maze.grid, threadAt(maze, moment), theme, 'fading');
  drawPieces(surface, maze, theme, moment, (cell) => !isHidden(scene, cell), size);
}

/** The Minotaur shows even where his cell does not. */
export function drawPieces(
  surface: Surface,
  maze: Maze,
  theme: Theme,
  { line, turn, beat = 0 }: Moment,
  shown: (cell: number) => boolean = () => true,
  leastSize = 0,
): void {
  const rules = rulesOf(maze);
  const { layout } = maze.grid;
  const size = Math.max(layout.inradius, leastSize);
  const doors = (maze.puzzle?.pieces ?? []).filter(
    ({ kind, cell }) => kind === 'door' && shown(cell),
  );
  const staying = rules.pieces(line.at(-1) ?? rules.start);
  const share = turn ? clamp((beat - turn.walk) / (turn.beats - turn.walk || 1), 0, 1) : 0;
  const flying = (key: Piece): Point => {
    const door = doors.find(({ pair }) => pair === key.pair) ?? key;
    const flown = Math.min(1, share / FLIGHT);
    const eased = flown * flown * (3 - 2 * flown);
    return between(layout.centre(key.cell), layout.centre(door.cell), eased);
  };

  for (const { pair, cell } of doors)
    drawDoorway(surface, pair, layout.centre(cell), layout.inradius, theme);
  for (const piece of turn ? rules.pieces(turn.from) : staying) {
    const centre = layout.centre(piece.cell);
    if (piece.kind === 'minotaur') {
      drawPiece(surface, piece, turn ? pointAlong(maze, turn.chase, share) : centre, size, theme);
    } else if (shown(piece.cell)) {
      const leaving = turn !== undefined && !staying.includes(piece);
      const left = leaving ? Math.min(1, (1 - share) / (1 - FLIGHT)) : 1;
      const place = leaving && piece.kind === 'key' ? flying(piece) : centre;
      drawPiece(surface, piece, place, left * size, theme);
    }
  }
}

/** A hollow line along a way. One that only waits is a ring. */
function drawGuide(surface: Surface, maze: Maze, theme: Theme, line: readonly number[]): void {
  const { grid } = maze;
  const cells = cellsOf(maze, line.slice(0, LONGEST_THREAD));
  const width = threadWidth(grid);
  if (cells.length === 1 && line.length > 1) {
    return surface.stroke({ colour: theme.guide, width: 0.4 * width }, (pen) =>
      traceDisc(pen, grid.layout.centre(cells[0]), 0.95 * grid.layout.inradius),
    );
  }
  const strands = strandsAlong(grid, cells);
  surface.stroke({ colour: theme.guide, width: 1.4 * width }, (pen) => traceBends(pen, strands));
  surface.stroke({ colour: theme.paper, width: 0.85 * width }, (pen) => traceBends(pen, strands));
}

/** The thread up to the player, who may be between two cells. */
function threadAt(maze: Maze, moment: Moment): Strand[] {
  const { turn, beat = 0 } = moment;
  const line = moment.line.slice(-LONGEST_THREAD);
  const after = cellsOf(maze, reeledIn(line));
  if (!turn || beat >= turn.walk) return strandsAlong(maze.grid, after);
  const before = cellsOf(maze, reeledIn(line.slice(0, -1)));
  const passed = Math.round((beat / turn.walk) * (turn.cells.length - 1));
  const reeling = turn.cells.length === 2 && after.length === before.length - 1;
  const cells = reeling && passed > 0 ? after : [...before, ...turn.cells.slice(1, passed + 1)];
  const strands = strandsAlong(maze.grid, cells);
  const [from] = strands.pop()!;
  const player = playerAt(maze, moment);
  return [...strands, [from, between(from, player, 0.5), player]];
}

/** Coming back to a state takes up all the thread that was laid since. */
export function reeledIn(line: readonly number[]): number[] {
  const kept: number[] = [];
  const held = new Set<number>();
  for (const state of line) {
    while (held.has(state)) held.delete(kept.pop()!);
    kept.push(state);
    held.add(state);
  }
  return kept;
}

export function cellsOf(maze: Maze, line: readonly number[]): number[] {
  return cellsAlong(maze.grid, pathOf(rulesOf(maze), line));
}

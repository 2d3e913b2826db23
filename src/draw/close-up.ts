import { DIAGONALS, doorOf, follow, isDiagonal, openLinks } from '../core/grid/diagonals.ts';
import { between, grow, type Box, type Pen } from '../core/grid/geometry.ts';
import { hasSlot, NO_SLOT, slotsOf } from '../core/grid/slots.ts';
import { isOpenGround } from '../core/open-ground.ts';
import { isOnBoard } from '../core/rules/table.ts';
import { Mark, type Board } from '../core/trace/board.ts';
import { drawShadows } from './bridges.ts';
import { drawPosts } from './posts.ts';
import { drawEnds } from './ends.ts';
import { floorColour, isHidden, type Scene } from './scene.ts';
import { drawScores } from './scores.ts';
import { blend } from './tints.ts';
import { traceCell, traceDisc, type Surface } from './surface.ts';
import { drawTerrainSigns } from './terrain.ts';
import type { Look, Theme } from './themes.ts';
import { bendThrough, threadWidth, traceBends } from './thread.ts';
import { drawWallInHand } from './wall-in-hand.ts';
import { drawWalls } from './walls.ts';

/** How far a cell's drawing can reach beyond the cell, in the maze's units. */
export const OVERHANG = 0.5;

export interface Detail {
  /** False where cells are too small for dots and signs to be told apart. */
  readonly fine: boolean;
  /** True where cells are large enough to show their scores, in place of signs. */
  readonly numbered?: boolean;
  /** Cells whose thread is drawn elsewhere, because it is moving. */
  readonly loose?: readonly number[];
}

/** Draws the part of a scene that lies in a box, with walls, thread and marks. */
export function drawCloseUp(
  surface: Surface,
  scene: Scene,
  look: Look,
  box: Box,
  { fine, numbered, loose = [] }: Detail,
): void {
  const { board, guide, maze } = scene;
  const { grid } = board;
  const { theme } = look;
  const area = grow(box, OVERHANG);
  const cells = grid.cellsIn(area);
  const hidden = (cell: number): boolean => isHidden(scene, cell);
  const shown = cells.filter((cell) => !hidden(cell));

  drawFloor(surface, scene, look, cells, fine);
  if (fine) drawShadows(surface, board, shown, look);
  if (scene.drawable || (fine && scene.ruled)) {
    const width = Math.max(look.wall / 5, look.pixel ?? 0);
    surface.stroke({ colour: blend(theme.paper, theme.trail, 0.4), width }, (pen) => {
      for (const cell of shown) traceCell(pen, grid.layout, cell);
    });
  }
  if (fine && !scene.building) drawTerrainSigns(surface, maze, theme, shown, numbered);
  if (fine && !numbered) drawSigns(surface, board, theme, shown);
  const openPuzzle = maze.puzzle && grid.plan.shape === 'square' && isOpenGround(maze);
  if (fine && (isOnBoard(maze) || openPuzzle)) drawPosts(surface, grid, theme, shown);
  const drawThread = (of: Board, along: number[], colour: string, thickness: number): void =>
    surface.stroke({ colour, width: thickness * threadWidth(grid) }, (pen) =>
      traceThread(pen, of, along),
    );
  if (guide) {
    drawThread(guide, cells, theme.guide, 1.9);
    drawThread(guide, cells, theme.paper, 1.25);
  }
  const laid = cells.filter((cell) => !loose.includes(cell));
  drawThread(board, laid, theme.thread, 1);
  // After the threads, so that a rail lies over one that runs under its bridge.
  drawWalls(surface, board, shown, look, area, hidden);
  drawWallInHand(surface, scene, look);
  if (numbered) drawScores(surface, scene, theme, shown);
  if (!scene.building) {
    const near = new Set(cells);
    drawEnds(surface, maze, theme, (cell) => near.has(cell));
  }
}

function drawFloor(
  surface: Surface,
  scene: Scene,
  { theme, wall }: Look,
  cells: number[],
  fine: boolean,
): void {
  const { layout } = scene.board.grid;
  const trace = (group: number[]) => (pen: Pen) => {
    for (const cell of group) traceCell(pen, layout, cell);
  };
  const byColour = new Map<string, number[]>();
  for (const cell of cells) {
    const colour = floorColour(scene, theme, cell);
    if (colour === theme.paper) continue;
    if (!byColour.has(colour)) byColour.set(colour, []);
    byColour.get(colour)!.push(cell);
  }
  surface.fill(theme.paper, trace(cells));
  // In one order, so that a part repainted alone comes out as it does in the whole.
  for (const colour of [...byColour.keys()].sort()) {
    const group = trace(byColour.get(colour)!);
    surface.fill(colour, group);
    // Paper would show as a hairline where two tints meet on a slant.
    if ((scene.tint || scene.maze.costs) && fine)
      surface.stroke({ colour, width: wall / 3 }, group);
  }
}

/** A shape for each wash, so that colour is never the only signal. */
function drawSigns(surface: Surface, board: Board, theme: Theme, cells: readonly number[]): void {
  const { layout } = board.grid;
  const radius = layout.inradius;
  const marked = (...marks: Mark[]): number[] =>
    cells.filter((cell) => marks.includes(board.mark(cell)));

  surface.fill(theme.trail, (pen) => {
    for (const cell of cells) traceTrail(pen, board, cell);
  });
  surface.stroke({ colour: theme.trail, width: 0.09 * radius }, (pen) => {
    for (const cell of marked(Mark.Filled)) {
      const { x, y } = layout.centre(cell);
      for (const slant of [0.25 * radius, -0.25 * radius]) {
        pen.moveTo(x - slant, y - 0.25 * radius);
        pen.lineTo(x + slant, y + 0.25 * radius);
      }
    }
  });
  surface.stroke({ colour: theme.wall, width: 0.1 * radius }, (pen) => {
    for (const cell of marked(Mark.Frontier, Mark.OtherFrontier)) {
      traceDisc(pen, layout.centre(cell), 0.28 * radius);
    }
  });
}

/** Dots from a cell's centre towards each door through which a trail was left. */
function traceTrail(pen: Pen, board: Board, cell: number): void {
  const { grid } = board;
  const mark = board.mark(cell);
  if (mark === Mark.None) return;
  const centre = grid.layout.centre(cell);
  const radius = 0.06 * grid.layout.inradius;
  if (leavesTrail(mark)) traceDisc(pen, centre, radius);
  for (const link of linksOf(board, cell)) {
    if (!isDiagonal(link) && !hasSlot(board.passages[cell], link)) continue;
    const other = follow(grid, cell, link);
    const trodden =
      (leavesTrail(mark) && board.link(cell) === link) ||
      (leavesTrail(board.mark(other)) && board.parent(other) === cell);
    if (!trodden) continue;
    const door = doorOf(grid, cell, link);
    for (const share of [0.4, 0.8]) traceDisc(pen, between(centre, door, share), radius);
  }
}

/** The links by which a thread or a trail may leave a cell. */
function linksOf({ grid, passages }: Board, cell: number): readonly number[] {
  const slots = slotsOf(grid.around(cell));
  if (grid.plan.shape !== 'square') return slots;
  const open = openLinks(grid, passages, cell);
  return [...slots, ...DIAGONALS.filter((link) => hasSlot(open, link))];
}

function leavesTrail(mark: Mark): boolean {
  return mark === Mark.Abandoned || mark === Mark.Visited || mark === Mark.OtherVisited;
}

function traceThread(pen: Pen, board: Board, cells: readonly number[]): void {
  const { grid } = board;
  for (const cell of cells) {
    if (board.mark(cell) !== Mark.Thread) continue;
    const exit = linksOf(board, cell).find((link) => {
      const next = follow(grid, cell, link);
      return board.mark(next) === Mark.Thread && board.parent(next) === cell;
    });
    traceBends(pen, [bendThrough(grid, cell, board.link(cell), exit ?? NO_SLOT)]);
  }
}

import { linkTo } from '../core/grid/diagonals.ts';
import { clamp, grow, type Box, type Pen } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import type { Layout } from '../core/grid/layout.ts';
import { withSlot } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { isOpenGround } from '../core/open-ground.ts';
import { cellsAlong } from '../core/rules/lines.ts';
import { isOnBoard } from '../core/rules/table.ts';
import { Mark } from '../core/trace/board.ts';
import { drawShadows } from './bridges.ts';
import { drawEnds, drawPellets } from './ends.ts';
import { ARROW_REACH, gateOf, traceArrow, type Gate } from './gates.ts';
import { drawInkLocks } from './ink-locks.ts';
import { drawKeyOrder, drawKeyRoute } from './key-route.ts';
import { merging } from './merging.ts';
import { drawPosts } from './posts.ts';
import { drawPieces } from './puzzle.ts';
import { drawStrands, strandsAlong } from './strands.ts';
import { traceCell, traceDisc, traceSquares, type Surface } from './surface.ts';
import { byBand, drawTerrainSigns, washOf } from './terrain.ts';
import type { Look } from './themes.ts';
import { bendsAlong, bendThrough, threadWidth, traceBends } from './thread.ts';
import { drawWalls } from './walls.ts';

/** Cells are drawn in batches, as XML readers refuse a path of many megabytes. */
const BATCH = 1 << 16;
/** More goals than this are food, as in Pacman, and get a dot each. */
const MOST_TARGETS = 64;

/** All that decides how large a maze comes out. */
export type Extent = Pick<Layout, 'width' | 'height' | 'inradius'>;

/** The room that a maze takes with its arrows, in its own units. */
export function figureBox(layout: Extent): Box {
  const { width, height, inradius } = layout;
  const margin = ARROW_REACH * arrowLength(layout) + inradius / 2;
  return grow({ left: 0, top: 0, right: width, bottom: height }, margin);
}

/**
 * Draws a whole maze as it is printed, with a thread along `path` and the `reached` cells shaded.
 * A start or goal on the border gets a gap and an arrow; one further in keeps its marker.
 */
export function drawFigure(
  surface: Surface,
  maze: Maze,
  look: Look,
  path?: readonly number[] | null,
  reached?: Iterable<number>,
): void {
  const { grid, start, goals, puzzle } = maze;
  const { theme } = look;
  // A gap in the wall would change a puzzle, and on terrain seem to add a move to the cost.
  const isClosed = puzzle ?? maze.costs;
  const entrance = isClosed ? undefined : gateOf(grid, start);
  const exits = isClosed ? [] : goals.flatMap((goal) => gateOf(grid, goal, entrance) ?? []);
  const gates = entrance ? [entrance, ...exits] : exits;
  const gated = new Set(gates.map(({ cell }) => cell));
  const isInner = (cell: number): boolean => !gated.has(cell);
  const inner = goals.filter(isInner);
  const [targets, pellets] = inner.length > MOST_TARGETS ? [[], inner] : [inner, []];
  const length = arrowLength(grid.layout);

  if (puzzle?.rules === 'ice') shade(surface, grid, grid.cellsIn(grid.bounds), theme.ice);
  const ground = maze.costs ? grid.cellsIn(grid.bounds) : [];
  for (const [band, group] of byBand(maze, ground))
    shade(surface, grid, group, washOf(band, theme));
  if (reached) shade(surface, grid, reached, theme.washes[Mark.Visited]);
  drawGrid(surface, maze, look);
  // On more cells than one batch, no sign could be made out.
  if (ground.length <= BATCH) drawTerrainSigns(surface, maze, theme, ground);
  shade(surface, grid, obstaclesOf(maze), theme.wall);
  // A marker must fit its cell, so on a large maze a halo leads the eye to it.
  if (length > 2 * grid.layout.inradius) {
    for (const cell of [start, ...targets].filter(isInner)) {
      surface.fill(theme.found, (pen) => traceDisc(pen, grid.layout.centre(cell), 0.8 * length));
    }
  }
  const cells = grid.plan.crossings ? grid.cellsIn(grid.bounds) : [];
  for (const batch of batchesOf(cells)) drawShadows(surface, maze, batch, look);
  if (isOnBoard(maze)) drawPosts(surface, grid, theme, grid.cellsIn(grid.bounds));
  const amongKeys = path?.length && puzzle?.rules === 'keys';
  if (amongKeys) drawKeyRoute(surface, maze, theme, path);
  else if (path?.length && puzzle)
    drawStrands(surface, grid, strandsAlong(grid, cellsAlong(grid, path)), theme, 'even');
  else if (path?.length) drawThread(surface, grid, look, path, gates);
  drawWallsAround(surface, maze, look, gates);
  for (const gate of gates) {
    const [colour, way] =
      gate === entrance ? [theme.thread, 'in' as const] : [theme.goal, 'out' as const];
    surface.fill(colour, (pen) => traceArrow(pen, grid, gate, length, way));
  }
  for (const batch of batchesOf(pellets)) drawPellets(surface, grid, theme, batch);
  drawEnds(surface, { grid, start, goals: targets }, theme, isInner);
  if (puzzle?.rules === 'keys' && new Set(theme.pairs).size === 1)
    drawInkLocks(surface, maze, theme);
  else drawPieces(surface, maze, theme, { line: [] });
  if (amongKeys) drawKeyOrder(surface, maze, theme, path, 0.42 * length);
}

/** Open ground has no walls to count its cells by. A grid as thick as walls would pass for them. */
function drawGrid(surface: Surface, maze: Maze, { theme, wall, ruling = Infinity }: Look): void {
  const { grid } = maze;
  if (wall < 2 * ruling || isOnBoard(maze) || !isOpenGround(maze)) return;
  merging(surface).stroke({ colour: theme.trail, width: ruling }, (pen) => {
    for (const cell of grid.cellsIn(grid.bounds)) traceCell(pen, grid.layout, cell);
  });
}

function* batchesOf(cells: readonly number[]): Generator<number[]> {
  for (let first = 0; first < cells.length; first += BATCH) yield cells.slice(first, first + BATCH);
}

function shade(surface: Surface, grid: Grid, region: Iterable<number>, colour: string): void {
  const cells = Int32Array.from(region).sort();
  for (let first = 0; first < cells.length; first += BATCH) {
    surface.fill(colour, (pen) => traceCells(pen, grid, cells.subarray(first, first + BATCH)));
  }
}

/** Traces cells that are in order. Squares side by side become one rectangle. */
function traceCells(pen: Pen, { layout, plan }: Grid, cells: Int32Array): void {
  for (let at = 0; at < cells.length; at++) {
    const first = cells[at];
    if (plan.shape !== 'square') {
      traceCell(pen, layout, first);
      continue;
    }
    while (cells[at + 1] === cells[at] + 1 && cells[at + 1] % plan.columns > 0) at++;
    traceSquares(pen, layout, first, cells[at]);
  }
}

function drawWallsAround(surface: Surface, maze: Maze, look: Look, gates: readonly Gate[]): void {
  const { grid } = maze;
  const passages = maze.passages.slice();
  for (const { cell, slot } of gates) passages[cell] = withSlot(passages[cell], slot);
  const cells = grid.cellsIn(grid.bounds);
  for (let first = 0, top = 0; first < cells.length; first += BATCH) {
    const next = cells.at(first + BATCH);
    const bottom = next === undefined ? grid.bounds.bottom : grid.layout.centre(next).y;
    const batch = cells.slice(first, first + BATCH);
    drawWalls(merging(surface), { grid, passages }, batch, look, { ...grid.bounds, top, bottom });
    top = bottom;
  }
}

/** Draws the thread from gate to gate, or from the centre of an end that has none. */
function drawThread(
  surface: Surface,
  grid: Grid,
  { theme, wall }: Look,
  path: readonly number[],
  gates: readonly Gate[],
): void {
  const bends = bendsAlong(grid, path);
  const entrance = gates.find(({ cell }) => cell === path[0]);
  const exit = gates.find(({ cell }) => cell === path.at(-1));
  if (entrance && path.length > 1) {
    const onward = linkTo(grid, entrance.cell, path[1]);
    bends[0] = bendThrough(grid, entrance.cell, entrance.slot, onward);
  }
  if (exit && path.length > 1) {
    const entry = linkTo(grid, exit.cell, path[path.length - 2]);
    bends[path.length - 1] = bendThrough(grid, exit.cell, entry, exit.slot);
  }
  // It grows with the walls, up to what still passes over a bridge.
  const width = clamp(1.6 * wall, threadWidth(grid), 1.5 * threadWidth(grid));
  surface.stroke({ colour: theme.thread, width }, (pen) => traceBends(pen, bends));
}

/** About a cell long, and longer on a large maze, where it would otherwise get lost. */
function arrowLength({ width, height, inradius }: Extent): number {
  return Math.max(1.6 * inradius, 0.04 * Math.sqrt(width * height));
}

/** The cells that are walled in, but for those with something to show. */
function obstaclesOf({ grid, passages, start, goals, puzzle }: Maze): number[] {
  const shown = [start, ...(puzzle?.pieces.map(({ cell }) => cell) ?? [])].concat(goals);
  const kept = new Set(shown.filter((cell) => passages[cell] === 0));
  const cells: number[] = [];
  for (let cell = passages.indexOf(0); cell >= 0; cell = passages.indexOf(0, cell + 1)) {
    if (grid.has(cell) && !kept.has(cell)) cells.push(cell);
  }
  return cells;
}

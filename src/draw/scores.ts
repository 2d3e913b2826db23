import { between, gap, type Pen } from '../core/grid/geometry.ts';
import { NO_CELL } from '../core/grid/layout.ts';
import { Mark, type Board } from '../core/trace/board.ts';
import { numberWidth, traceNumber } from './digits.ts';
import type { Scene } from './scene.ts';
import { traceDisc, type Surface } from './surface.ts';
import type { Theme } from './themes.ts';

/** In CSS pixels: from this inradius on, cells show their numbers. */
const NUMBERED_FROM = 13;

/** `scale` is in CSS pixels to the maze's unit. */
export function isNumbered({ scoresOf, board }: Scene, scale: number): boolean {
  return scoresOf !== undefined && scale * board.grid.layout.inradius >= NUMBERED_FROM;
}

/** Writes each reached cell's distance, or f over g + h, and points to the cell that it was reached from. */
export function drawScores(
  surface: Surface,
  scene: Scene,
  theme: Theme,
  cells: readonly number[],
): void {
  const { board, maze } = scene;
  const { layout } = board.grid;
  const radius = layout.inradius;
  const reached = cells.filter((cell) => board.mark(cell) !== Mark.None && cell !== maze.start);

  surface.fill(theme.trail, (pen) => {
    for (const cell of reached) tracePointer(pen, board, cell);
  });
  // A ring tells the frontier from the rest where colour does not.
  surface.stroke({ colour: theme.wall, width: 0.04 * radius }, (pen) => {
    for (const cell of reached)
      if (board.isListed(cell) && board.mark(cell) !== Mark.Thread)
        traceDisc(pen, layout.centre(cell), 0.76 * radius);
  });
  for (const cell of reached.filter((each) => !maze.goals.includes(each))) {
    const { x, y } = layout.centre(cell);
    // On the thread, a number is a bead.
    if (board.mark(cell) === Mark.Thread) {
      const bead = (pen: Pen): void => traceDisc(pen, { x, y }, 0.76 * radius);
      surface.fill(theme.paper, bead);
      surface.stroke({ colour: theme.thread, width: 0.1 * radius }, bead);
    }
    const { g = 0, h } = scene.scoresOf?.(cell) ?? {};
    const write = (text: string, down: number, tallest: number): void => {
      const height = radius * Math.min(tallest, 1.2 / numberWidth(text));
      const trace = (pen: Pen): void => traceNumber(pen, text, { x, y: y + down * radius }, height);
      surface.stroke({ colour: theme.wall, width: 0.15 * height }, trace);
    };
    if (h !== undefined) {
      write(short(Number(short(g)) + Number(short(h))), -0.22, 0.46);
      write(`${short(g)}+${short(h)}`, 0.33, 0.27);
    } else write(short(g), 0, 0.52);
  }
}

/** A small arrowhead at the edge of a cell. */
function tracePointer(pen: Pen, board: Board, cell: number): void {
  const { layout } = board.grid;
  const parent = board.parent(cell);
  if (parent === NO_CELL) return;
  const [from, to] = [layout.centre(cell), layout.centre(parent)];
  const length = gap(from, to);
  const size = 0.17 * layout.inradius;
  const [dx, dy] = [((to.x - from.x) * size) / length, ((to.y - from.y) * size) / length];
  const { x, y } = between(from, to, (0.8 * layout.inradius) / length);
  pen.moveTo(x + 1.2 * dx, y + 1.2 * dy);
  pen.lineTo(x - dy, y + dx);
  pen.lineTo(x + dy, y - dx);
  pen.closePath();
}

function short(value: number): string {
  return String(Math.round(10 * value) / 10);
}

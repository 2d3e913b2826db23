// Shows on a maze what `clew check` found wrong.
import type { Perfection } from '../check/perfection.ts';
import { placeName } from '../check/route.ts';
import type { Verdict } from '../check/verdict.ts';
import { clamp, type Point } from '../core/grid/geometry.ts';
import type { Maze } from '../core/maze.ts';
import { pathBoard } from '../core/trace/path-board.ts';
import { NO_CELL } from '../core/grid/layout.ts';
import { typeset } from '../formats/write/text.ts';
import { textRefusal, TileRows } from '../formats/write/tile-rows.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { painter, styled } from './colour.ts';
import { lineOf, type Io } from './io.ts';

/** Of a larger maze, only so many tiles round the fault are shown. */
const WINDOW = { columns: 39, rows: 41 };
const MOST_LISTED = 4;
const [FAULT, LOOP] = ['X', 'o'];

/** The path up to its first bad step, or nothing where text cannot show it. */
export function showVerdict(maze: Maze, { badStep, cells, kind }: Verdict, io: Io): string {
  if (!badStep || kind !== 'path' || textRefusal(maze)) return '';
  const board = pathBoard(maze, maze.puzzle ? [] : cells);
  board.head = NO_CELL;
  const rows = new TileRows(maze, board, { path: cells.length > 0 ? cells : undefined });
  const { from, to, wall } = badStep;
  const [here, there] = [rows.placeOf(from), rows.placeOf(wall ?? to ?? from)];
  const isNext = Math.abs(here.x - there.x) + Math.abs(here.y - there.y) === 2;
  const between = isNext && !maze.grid.plan.solid;
  const spot = between ? { x: (here.x + there.x) / 2, y: (here.y + there.y) / 2 } : there;
  return (
    windowOn(rows, [{ sign: FAULT, spots: [spot] }], io) +
    lineOf(io, say.checkCommand.faultKey(FAULT))
  );
}

/** The loops and the cut-off cells, drawn where text can, and the first few by name. */
export function showFlaws(maze: Maze, { perfect, loopCells, cutOff }: Perfection, io: Io): string {
  if (perfect) return '';
  const { lattice } = maze.grid.layout;
  const list = (cells: readonly number[]): Phrase => {
    const first = cells.slice(0, MOST_LISTED);
    const names = first.map((cell) =>
      lattice ? placeName(maze.grid, cell) : say.units.cell(cell),
    );
    return say.checkCommand.places(names, cells.length > MOST_LISTED);
  };

  const flaws = [
    { sign: LOOP, cells: loopCells, saying: say.checkCommand.onLoops },
    { sign: FAULT, cells: cutOff, saying: say.checkCommand.cutOff },
  ].filter(({ cells }) => cells.length > 0);
  const lines = flaws.map(({ cells, saying }) => lineOf(io, saying(list(cells))));
  if (textRefusal(maze)) return lines.join('');
  const rows = new TileRows(maze);
  const marks = flaws.map(({ sign, cells }) => ({
    sign,
    spots: cells.map((cell) => rows.placeOf(cell)),
  }));
  return windowOn(rows, marks, io) + lines.map((line, at) => `${flaws[at].sign}  ${line}`).join('');
}

/** The maze round the first of some spots, with their signs written over it. */
function windowOn(rows: TileRows, marks: { sign: string; spots: Point[] }[], io: Io): string {
  const [focus] = marks[0].spots;
  const first = (at: number, size: number, whole: number): number =>
    clamp(at - (size >> 1), 0, Math.max(0, whole - size));
  const left = first(focus.x, WINDOW.columns, rows.width);
  const top = first(focus.y, WINDOW.rows, rows.height);
  const bottom = Math.min(rows.height, top + WINDOW.rows);
  const lines = Array.from(typeset(rows, 'ascii', top, bottom), (text) =>
    Array.from(text.slice(2 * left, 2 * (left + WINDOW.columns))),
  );
  for (const { sign, spots } of marks) {
    for (const { x, y } of spots) {
      if (lines[y - top]?.[2 * (x - left)]) lines[y - top][2 * (x - left)] = sign;
    }
  }
  const text = painter(io, 'ascii')(lines.map((signs) => `${signs.join('').trimEnd()}\n`).join(''));
  const isPart = rows.width > WINDOW.columns || rows.height > WINDOW.rows;
  return (
    text.replaceAll(FAULT, styled(io, ['bold', 'inverse', 'red'], FAULT)) +
    (isPart ? lineOf(io, say.checkCommand.part(say.checking.tile(top + 1, left + 1))) : '')
  );
}

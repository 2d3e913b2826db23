import { counted } from '../core/errors.ts';
import type { Point } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import { slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { idsOf } from '../core/options.ts';
import { Mark } from '../core/trace/board.ts';
import { routeOf } from './route.ts';
import type { Run } from './run.ts';
import { ARROWS, keyHints, steer, VECTORS, type Direction } from './steering.ts';

/** Where a cell is, counting from 1: "row 3, column 7", or "ring 2, cell 5 of 12". */
export function placeOf({ layout }: Grid, cell: number): string {
  if (layout.lattice) {
    const { columns } = layout.lattice;
    return `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
  }
  // Rings lie round cell 0, and their ids run clockwise from the top.
  const ring = layout.distance(0, cell);
  if (ring === 0) return 'the centre';
  let [first, end] = [cell, cell];
  while (layout.distance(0, first - 1) === ring) first--;
  while (end < layout.size && layout.distance(0, end) === ring) end++;
  return `ring ${ring}, cell ${cell - first + 1} of ${end - first}`;
}

/** What a screen reader says after a move, most urgent first. */
export function narrate(run: Run): string {
  const { maze, cell, moves } = run;
  const place = placeOf(maze.grid, cell);
  if (run.won) return `You reached the goal, at ${place}, in ${counted(moves.length, 'move')}.`;
  const again = routeOf(maze, moves).indexOf(cell) < moves.length;
  const position = `At ${place}${again ? ', been here before' : ''}.`;
  return `${position} ${describeExits(run)} ${describeGoal(maze, cell)}`;
}

/** The open exits, each named by the arrow keys that take it. */
export function describeExits({ maze, board, cell }: Run): string {
  const { grid, passages } = maze;
  const exits = slotsOf(passages[cell]).map((slot) => {
    const keys = keysFor(maze, cell, slot);
    if (slot === board.link(cell)) return `${keys} (way back)`;
    return board.mark(grid.neighbour(cell, slot)) === Mark.None ? keys : `${keys} (visited)`;
  });
  if (exits.length === 0) return 'No exits.';
  if (exits.length > 1) return `Exits: ${exits.join(', ')}.`;
  return `${cell === maze.start ? '' : 'Dead end. '}Exit: ${exits[0]}.`;
}

/** The bearing of the nearest goal, and its distance if there were no walls. */
export function describeGoal({ grid: { layout }, goals }: Maze, cell: number): string {
  const away = (goal: number): number => layout.distance(cell, goal);
  const nearest = goals.reduce((one, other) => (away(other) < away(one) ? other : one));
  const direction = bearing(layout.centre(cell), layout.centre(nearest), idsOf(VECTORS));
  const name = goals.length > 1 ? 'Nearest goal' : 'Goal';
  return `${name}: ${counted(away(nearest), 'cell')} away, ${direction.replace('-', ' and ')}.`;
}

/** The presses that take an exit, in words. */
export function keysFor(maze: Maze, cell: number, slot: number): string {
  const hint = keyHints(maze, cell).find((each) => each.slot === slot);
  if (hint) return hint.keys.join(' then ');
  const arrows = ARROWS.filter((arrow) => {
    const action = steer(maze, cell, arrow);
    return action.does === 'move' && action.slot === slot;
  });
  const { layout } = maze.grid;
  return bearing(layout.centre(cell), layout.door(cell, slot), arrows);
}

function bearing(from: Point, to: Point, directions: readonly Direction[]): Direction {
  const along = (direction: Direction): number =>
    (to.x - from.x) * VECTORS[direction].x + (to.y - from.y) * VECTORS[direction].y;
  return directions.reduce((one, other) => (along(other) > along(one) ? other : one));
}

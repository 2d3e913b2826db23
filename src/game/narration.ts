import type { Point } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import { slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { idsOf } from '../core/options.ts';
import { Mark } from '../core/trace/board.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { routeOf } from './route.ts';
import type { Run } from './run.ts';
import { ARROWS, keyHints, steer, VECTORS, type Direction } from './steering.ts';

/** Where a cell is, counting from 1: "row 3, column 7", or "ring 2, cell 5 of 12". */
export function placeOf({ layout }: Grid, cell: number): Phrase {
  if (layout.lattice) {
    const { columns } = layout.lattice;
    return say.place.cell(Math.floor(cell / columns) + 1, (cell % columns) + 1);
  }
  // Rings lie round cell 0, and their ids run clockwise from the top.
  const ring = layout.distance(0, cell);
  if (ring === 0) return say.place.centre();
  let [first, end] = [cell, cell];
  while (layout.distance(0, first - 1) === ring) first--;
  while (end < layout.size && layout.distance(0, end) === ring) end++;
  return say.place.ring(ring, cell - first + 1, end - first);
}

/** What a screen reader says after a move, most urgent first. */
export function narrate(run: Run): Phrase {
  const { maze, cell, moves } = run;
  const place = placeOf(maze.grid, cell);
  if (run.won) return say.narration.won(place, moves.length);
  const again = routeOf(maze, moves).indexOf(cell) < moves.length;
  const position = again ? say.narration.atAgain(place) : say.narration.at(place);
  return say.text.sentences([position, describeExits(run), describeGoal(maze, cell)]);
}

/** The open exits, each named by the arrow keys that take it. */
export function describeExits({ maze, board, cell }: Run): Phrase {
  const { grid, passages } = maze;
  const exits = slotsOf(passages[cell]).map((slot) => {
    const keys = describeKeys(maze, cell, slot);
    if (slot === board.link(cell)) return say.narration.wayBack(keys);
    return board.mark(grid.neighbour(cell, slot)) === Mark.None
      ? keys
      : say.narration.visited(keys);
  });
  const deadEnd = exits.length === 1 && cell !== maze.start;
  return deadEnd ? say.narration.deadEnd(exits[0]) : say.narration.exits(exits);
}

/** The bearing of the nearest goal, and its distance if there were no walls. */
export function describeGoal({ grid: { layout }, goals }: Maze, cell: number): Phrase {
  const away = (goal: number): number => layout.distance(cell, goal);
  const nearest = goals.reduce((one, other) => (away(other) < away(one) ? other : one));
  const direction = bearing(layout.centre(cell), layout.centre(nearest), idsOf(VECTORS));
  const goal = say.narration[goals.length > 1 ? 'nearestGoal' : 'goal'];
  return goal(away(nearest), say.directions[direction]());
}

export function describeKeys(maze: Maze, cell: number, slot: number): Phrase {
  return say.narration.keys(keysFor(maze, cell, slot).map((key) => say.directions[key]()));
}

/** The presses that take an exit. */
export function keysFor(maze: Maze, cell: number, slot: number): readonly Direction[] {
  const hint = keyHints(maze, cell).find((each) => each.slot === slot);
  if (hint) return hint.keys;
  const arrows = ARROWS.filter((arrow) => {
    const action = steer(maze, cell, arrow);
    return action.does === 'move' && action.slot === slot;
  });
  const { layout } = maze.grid;
  return [bearing(layout.centre(cell), layout.door(cell, slot), arrows)];
}

function bearing(from: Point, to: Point, directions: readonly Direction[]): Direction {
  const along = (direction: Direction): number =>
    (to.x - from.x) * VECTORS[direction].x + (to.y - from.y) * VECTORS[direction].y;
  return directions.reduce((one, other) => (along(other) > along(one) ? other : one));
}

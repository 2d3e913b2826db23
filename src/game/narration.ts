import type { Point } from '../core/grid/geometry.ts';
import { slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { idsOf } from '../core/options.ts';
import { moveTo } from '../core/rules/lines.ts';
import { WAIT } from '../core/rules/rules.ts';
import { isOnBoard } from '../core/rules/table.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { describeAngle, describeSide } from './bearings.ts';
import { angleBetween } from './facing.ts';
import type { Hint } from './hint.ts';
import { least } from '../core/collections/extremes.ts';
import { placeOf } from './places.ts';
import { describePieces, nameOf } from './puzzle-words.ts';
import type { Run } from './run.ts';
import { ARROWS, keyHints, nearestDirection, steer, VECTORS, type Direction } from './steering.ts';

/** What a screen reader says after a move, most urgent first. Inside, directions go by `facing`. */
export function narrate(
  run: Run,
  facing?: number,
  seen = (_cell: number): boolean => facing === undefined,
): Phrase {
  const { maze, cell, moves } = run;
  const place = placeOf(maze.grid, cell);
  if (run.won) return say.narration.won(place, moves.length);
  if (run.lost) return describeCapture(run);
  const again = run.visitsTo(cell) > 1;
  const position = again ? say.narration.atAgain(place) : say.narration.at(place);
  const goal = maze.goals.length > 0 ? [describeGoal(maze, cell, facing)] : [];
  return say.text.sentences([
    position,
    ...describeGround(maze, cell),
    describeExits(run, facing),
    ...goal,
    ...describePieces(maze, run.line, seen),
  ]);
}

export function describeCapture({ maze, cell }: Run): Phrase {
  return maze.goals.includes(cell) ? say.pieces.caughtOnGoal() : say.pieces.caught();
}

/** What a cell costs, where that is more than open ground does. */
export function describeGround({ costs }: Maze, cell: number): Phrase[] {
  return costs && costs[cell] > 1 ? [say.costs.here(costs[cell])] : [];
}

/** The open exits, each named by the arrow keys that take it, or by where it lies from `facing`. */
export function describeExits(run: Run, facing?: number): Phrase {
  const { maze, rules, board, state, cell } = run;
  const { grid, passages } = maze;
  const exits = slotsOf(passages[cell]).map((slot) => {
    const keys =
      facing === undefined
        ? describeKeys(maze, cell, slot)
        : describeSide(maze, cell, facing, slot);
    if (slot === board.link(cell)) return say.narration.wayBack(keys);
    const next = grid.neighbour(cell, slot);
    const piece = rules.pieces(state).find((each) => each.cell === next);
    if (piece) return say.pieces.behind(keys, nameOf(piece));
    const cost = maze.costs?.[next] ?? 1;
    const visited = run.visitsTo(next) > 0;
    if (cost > 1 && !visited) return say.costs.exit(keys, cost);
    const stop = rules.cellOf(rules.after(state, slot));
    if (stop !== next) return say.pieces.slidesTo(keys, placeOf(grid, stop));
    return visited ? say.narration.visited(keys) : keys;
  });
  const deadEnd = exits.length === 1 && cell !== maze.start && !isOnBoard(maze);
  return deadEnd ? say.narration.deadEnd(exits[0]) : say.narration.exits(exits);
}

/** The bearing of the nearest goal, and its distance if there were no walls. */
export function describeGoal(maze: Maze, cell: number, facing?: number): Phrase {
  const { goals } = maze;
  const { layout } = maze.grid;
  const away = (goal: number): number => layout.distance(cell, goal);
  const nearest = least(goals, away)!;
  const [from, to] = [layout.centre(cell), layout.centre(nearest)];
  const direction =
    facing === undefined
      ? say.directions[bearing(from, to, idsOf(VECTORS))]()
      : describeAngle(maze, cell, facing, angleBetween(from, to));
  const goal = say.narration[goals.length > 1 ? 'nearestGoal' : 'goal'];
  return goal(away(nearest), direction);
}

/** The next move of a hint, or the moves to take back first. */
export function describeHint(
  { maze, rules, state, cell }: Run,
  { undo, line }: Hint,
  facing?: number,
): Phrase {
  if (undo > 0) return say.pieces.undoHint(undo);
  const move = moveTo(rules, state, rules.cellOf(line[line.indexOf(state) + 1]));
  if (isOnBoard(maze) && move === WAIT) return say.pieces.waitHint();
  return facing === undefined
    ? say.narration.hint(describeKeys(maze, cell, move))
    : say.inside.hint(describeSide(maze, cell, facing, move));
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
  return nearestDirection({ x: to.x - from.x, y: to.y - from.y }, directions);
}

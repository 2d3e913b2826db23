import { between, type Point } from '../core/grid/geometry.ts';
import { NO_SLOT, slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { least } from '../core/collections/extremes.ts';

export type Arrow = 'up' | 'right' | 'down' | 'left';
export type Direction = Arrow | 'up-right' | 'down-right' | 'down-left' | 'up-left';

export const VECTORS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  'up-right': { x: Math.SQRT1_2, y: -Math.SQRT1_2 },
  'down-right': { x: Math.SQRT1_2, y: Math.SQRT1_2 },
  'down-left': { x: -Math.SQRT1_2, y: Math.SQRT1_2 },
  'up-left': { x: -Math.SQRT1_2, y: -Math.SQRT1_2 },
};

/** What a key press does: take an exit, pick a side for a second press to choose on, or bump. */
export type Steer =
  | { readonly does: 'move'; readonly slot: number }
  | { readonly does: 'lean'; readonly side: Arrow }
  | { readonly does: 'bump' };

/** The presses that take an exit. */
export interface KeyHint {
  readonly slot: number;
  readonly keys: readonly Arrow[];
}

/** An open side: the direction that it faces, and the arrow nearest to that. */
interface Exit extends Point {
  readonly slot: number;
  readonly arrow: Arrow;
}

export const ARROWS: readonly Arrow[] = ['up', 'right', 'down', 'left'];

const cosineOf = (degrees: number): number => Math.cos((degrees * Math.PI) / 180);
/** Takes in the slanted sides of hexagons and triangles. */
const WIDE_REACH = cosineOf(61);
const SWIPE_REACH = cosineOf(46);
/** Leaves out the sides of a square. */
const DIAGONAL_REACH = cosineOf(44);
const OBVIOUS = cosineOf(20);

/** What pressing a direction does in a cell, after a first press that picked the side `leaning`. */
export function steer(maze: Maze, cell: number, direction: Direction, leaning?: Arrow): Steer {
  const exits = exitsOf(maze, cell);
  if (!isArrow(direction)) return take(nearest(exits, VECTORS[direction], DIAGONAL_REACH));
  const fork = leaning ? exitsFor(exits, leaning) : [];
  if (leaning && fork.length > 1 && across(leaning).includes(direction)) {
    return take(nearest(fork, VECTORS[direction]));
  }
  const choices = exitsFor(exits, direction);
  return choices.length > 1 ? { does: 'lean', side: direction } : take(choices[0]);
}

/**
 * The fewest presses that take each exit, or nothing where that is obvious. After a first press
 * that picked a side, the second press for each exit on that side.
 */
export function keyHints(maze: Maze, cell: number, leaning?: Arrow): KeyHint[] {
  const exits = exitsOf(maze, cell);
  const fork = leaning ? exitsFor(exits, leaning) : [];
  if (leaning && fork.length > 1) {
    return fork.map((exit) => ({ slot: exit.slot, keys: [secondPress(fork, leaning, exit)] }));
  }
  const hints = exits.map((exit) => ({ slot: exit.slot, keys: pressesFor(exits, exit) }));
  const obvious = ({ keys }: KeyHint, index: number): boolean =>
    keys.length === 1 && alignment(exits[index], VECTORS[keys[0]]) > OBVIOUS;
  return hints.every(obvious) ? [] : hints;
}

/** The open exit that best matches a swipe or a stick, or `NO_SLOT` where none is near it. */
export function exitTowards(maze: Maze, cell: number, way: Point): number {
  // Each side answers for its share of the compass, so no swipe falls between two open exits.
  const reach = maze.grid.layout.sides(cell) === 3 ? WIDE_REACH : SWIPE_REACH;
  return nearest(exitsOf(maze, cell), unit(way.x, way.y), reach)?.slot ?? NO_SLOT;
}

/** The one of some directions that a vector points most nearly in. */
export function nearestDirection<Way extends Direction>(vector: Point, ways: readonly Way[]): Way {
  return least(ways, (way) => -alignment(vector, VECTORS[way]))!;
}

function exitsOf({ grid: { layout }, passages }: Maze, cell: number): Exit[] {
  const centre = layout.centre(cell);
  return slotsOf(passages[cell]).map((slot) => {
    const from = layout.corner(cell, slot);
    const to = layout.corner(cell, (slot + 1) % layout.sides(cell));
    const door = layout.door(cell, slot);
    // A side that faces right between two arrows goes to the one that its door is nearer to.
    const facing = between(
      unit(to.y - from.y, from.x - to.x),
      unit(door.x - centre.x, door.y - centre.y),
      1e-4,
    );
    return { ...facing, slot, arrow: nearestDirection(facing, ARROWS) };
  });
}

/** The exits that are an arrow's own or, where it has none, those that lie roughly its way. */
function exitsFor(exits: readonly Exit[], arrow: Arrow): Exit[] {
  const own = exits.filter((exit) => exit.arrow === arrow);
  return own.length > 0
    ? own
    : exits.filter((exit) => alignment(exit, VECTORS[arrow]) > WIDE_REACH);
}

function pressesFor(exits: readonly Exit[], exit: Exit): Arrow[] {
  const single = [exit.arrow, ...across(exit.arrow)].find((arrow) => {
    const choices = exitsFor(exits, arrow);
    return choices.length === 1 && choices[0] === exit;
  });
  if (single) return [single];
  return [exit.arrow, secondPress(exitsFor(exits, exit.arrow), exit.arrow, exit)];
}

function secondPress(fork: readonly Exit[], side: Arrow, exit: Exit): Arrow {
  return across(side).find((arrow) => nearest(fork, VECTORS[arrow]) === exit)!;
}

/** The exit that faces most nearly one way, if its alignment is above `reach`. */
function nearest(exits: readonly Exit[], way: Point, reach = -Infinity): Exit | undefined {
  return exits
    .filter((exit) => alignment(exit, way) > reach)
    .sort((a, b) => alignment(b, way) - alignment(a, way))[0];
}

function take(exit: Exit | undefined): Steer {
  return exit ? { does: 'move', slot: exit.slot } : { does: 'bump' };
}

/** The two arrows at right angles to one. */
function across(arrow: Arrow): Arrow[] {
  return ARROWS.filter((other) => alignment(VECTORS[arrow], VECTORS[other]) === 0);
}

function isArrow(direction: Direction): direction is Arrow {
  return ARROWS.some((arrow) => arrow === direction);
}

/** The cosine of the angle between two directions. */
function alignment(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

function unit(x: number, y: number): Point {
  const length = Math.hypot(x, y);
  return { x: x / length, y: y / length };
}

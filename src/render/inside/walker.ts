import { between, type Point } from '../../core/grid/geometry.ts';
import { slotsOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import { angleOf, facingOnArrival, firstFacing, swing } from '../../game/facing.ts';

/** Further behind than this many cells, it jumps. */
const LONGEST_LAG = 40;
const MOST_SEARCHED = 2000;
/** In cells a second: the least, and what each cell of lag calls for. */
const STROLL = 1.6;
const HURRY = 6.5;
const GAIT_MS = 45;
const TURN_MS = 75;
/** In radians: a step waits while more of a turn than this is left. */
const ASKEW = 0.55;
/** The share of a step after which the head already turns to what comes next. */
const LOOKING_ON = 0.6;

interface Step {
  readonly from: number;
  readonly to: number;
  readonly slot: number;
  /** True for a move that is taken back, which is walked without turning round. */
  readonly backwards: boolean;
}

/** A body in a maze. The player's cell changes at once; this walks after it along the passages. */
export class Walker {
  /** In radians, clockwise from the right of the map. */
  angle: number;
  private readonly maze: Maze;
  private steps: Step[] = [];
  /** The share of the first step that is behind it. */
  private share = 0;
  private speed = 0;
  private cell: number;
  private facing: number;

  constructor(maze: Maze, cell: number, facing = firstFacing(maze, cell)) {
    this.maze = maze;
    this.cell = cell;
    this.facing = facing;
    this.angle = angleOf(maze.grid.layout, cell, facing);
  }

  /** The cell that it last left, and those that it has yet to reach. */
  get route(): number[] {
    return [this.steps[0]?.from ?? this.cell, ...this.steps.map(({ to }) => to)];
  }

  get place(): Point {
    return this.waypoints.at(-1)!;
  }

  /** The way from the centre of the cell that it last left, to where it is. */
  get waypoints(): Point[] {
    const { layout } = this.maze.grid;
    const [step] = this.steps;
    if (!step) return [layout.centre(this.cell)];
    const [from, to] = [layout.centre(step.from), layout.centre(step.to)];
    // Through the middle of the gap, since a straight line between two rings can graze a wall.
    const middle =
      this.lengthOf(step) > 1 ? between(from, to, 0.5) : layout.door(step.from, step.slot);
    return this.share < 0.5
      ? [from, between(from, middle, 2 * this.share)]
      : [from, middle, between(middle, to, 2 * this.share - 1)];
  }

  /** Sets out for a cell, to face a side there or, without one, as its last step leaves it. */
  aim(cell: number, facing?: number): void {
    const { maze } = this;
    const { grid } = maze;
    if (cell === this.cell) return void (this.facing = facing ?? this.facing);
    const way = wayBetween(maze, this.cell, cell);
    const entry = grid.slotTo(cell, way?.at(-2) ?? cell);
    this.cell = cell;
    this.facing = facing ?? facingOnArrival(maze, cell, entry);
    if (!way || this.steps.length + way.length > LONGEST_LAG) return this.arrive();
    const backwards = this.facing === entry;
    for (let at = 1; at < way.length; at++) {
      const [from, to] = [way[at - 1], way[at]];
      this.steps.push({ from, to, slot: grid.slotTo(from, to), backwards });
    }
  }

  /** Moves on by `elapsed` milliseconds. True while it is still walking or turning. */
  advance(elapsed: number): boolean {
    if (elapsed === Infinity) this.arrive();
    const lag = this.steps.length - this.share;
    const turn = swing(this.angle, this.angleAt(this.share < LOOKING_ON ? 0 : 1));
    const left = turn * Math.exp((-elapsed * Math.max(1, lag / 2)) / TURN_MS);
    const turning = Math.abs(left) > 0.003;
    this.angle += turning ? turn - left : turn;
    if (this.steps.length === 0) return turning;
    if (this.share === 0 && Math.abs(left) > ASKEW) return true;

    this.speed += (Math.max(STROLL, HURRY * lag) - this.speed) * (1 - Math.exp(-elapsed / GAIT_MS));
    this.share += (this.speed * elapsed) / 1000 / Math.sqrt(this.lengthOf(this.steps[0]));
    for (; this.share >= 1 && this.steps.length > 0; this.share--) this.steps.shift();
    if (this.steps.length === 0) this.share = this.speed = 0;
    return true;
  }

  private arrive(): void {
    this.steps = [];
    this.share = this.speed = 0;
    this.angle = this.angleAt(0);
  }

  /** Where it looks during a step or, after the last, in the end. */
  private angleAt(index: number): number {
    const { layout } = this.maze.grid;
    const step = this.steps[index];
    if (!step) return angleOf(layout, this.cell, this.facing);
    return angleOf(layout, step.from, step.slot) + (step.backwards ? Math.PI : 0);
  }

  /** 2 through a tunnel, and else 1. */
  private lengthOf({ from, to, slot }: Step): number {
    return this.maze.grid.layout.neighbour(from, slot) === to ? 1 : 2;
  }
}

/** A shortest way between two cells, if they are near each other. */
function wayBetween({ grid, passages }: Maze, from: number, to: number): number[] | undefined {
  const onward = new Map([[to, to]]);
  for (const cell of onward.keys()) {
    if (onward.has(from) || onward.size > MOST_SEARCHED) break;
    for (const slot of slotsOf(passages[cell])) {
      const next = grid.neighbour(cell, slot);
      if (!onward.has(next)) onward.set(next, cell);
    }
  }
  if (!onward.has(from)) return undefined;
  const way = [from];
  while (way.at(-1) !== to) way.push(onward.get(way.at(-1)!)!);
  return way;
}

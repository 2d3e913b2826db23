import { flood } from '../distances.ts';
import { randomCell } from '../generators/generator.ts';
import { NO_CELL } from '../grid/layout.ts';
import { slotsOf } from '../grid/slots.ts';
import type { Maze } from '../maze.ts';
import type { Random } from '../random.ts';
import { heldIn, keys } from '../rules/keys.ts';
import { pathOf, shortestLine } from '../rules/lines.ts';
import type { Piece } from '../rules/rules.ts';
import { NO_NODE, StateTree } from '../rules/state-tree.ts';

const MOST_PAIRS = 6;
/** From this many pairs on, one is a decoy: its door leads nowhere. */
const DECOY_FROM = 4;
const MOST_TRIES = 60;
/** Tries times cells: a large maze has room for its keys at the first try. */
const WORK = 12_000;
/** Further tries, from other starts, where a maze has no side passage to put a key in. */
const SPARE_TRIES = 200;
/** Below this challenge, a puzzle keeps to the cells near its start. */
const WHOLE_MAZE_FROM = 20;

/** Puts doors on the way through a maze, and their keys behind other doors. */
export function addLocks(carved: Maze, challenge: number, random: Random): Maze | undefined {
  const { grid } = carved;
  const pairs = 1 + Math.floor((challenge * (MOST_PAIRS - 1)) / 100 + 0.5);
  const reach = challenge < WHOLE_MAZE_FROM ? 3 + (challenge * grid.cellCount) / 50 : Infinity;
  const tries = Math.min(MOST_TRIES, Math.ceil(WORK / grid.size));
  const tree = new StateTree();
  let best: { maze: Maze; score: number } | undefined;
  for (let made = 0; made < tries + (best ? 0 : SPARE_TRIES); made++) {
    const start = made < tries ? carved.start : randomCell({ grid, random });
    const maze = new Locksmith({ ...carved, start }, reach, random).lock(pairs);
    const score = maze && scoreOf(maze, tree);
    if (maze && score && (!best || score > best.score)) best = { maze, score };
  }
  return best?.maze;
}

/**
 * Above all keys that are needed, and keys behind doors; then orders to fetch them in, and new
 * ground before old. Nothing where the plain shortest path wins.
 */
function scoreOf(maze: Maze, tree: StateTree): number | undefined {
  const { pieces } = maze.puzzle!;
  const rules = keys.on(maze);
  const solution = shortestLine(rules, rules.start, tree)!;
  if (solution.length - 1 === flood(maze, maze.goals).distances[maze.start]) return undefined;
  const needed = (pieces.length - rules.pieces(solution.at(-1)!).length) / 2;
  const orders = new Set(tree.states.subarray(0, tree.size).map(heldIn)).size - needed;
  const ground = 3 * new Set(pathOf(rules, solution)).size - solution.length;

  const doors = pieces.filter(({ kind }) => kind === 'door');
  shortestLine(keys.on({ ...maze, puzzle: { rules: 'keys', pieces: doors } }), maze.start, tree);
  const behind = pieces.filter(({ kind, cell }) => kind === 'key' && tree.nodeOf(cell) === NO_NODE);
  const choice = 4 * Math.min(orders, 12) + (10 * ground) / maze.grid.cellCount;
  return 100 * needed + 40 * (doors.length + Math.min(behind.length, doors.length / 2)) + choice;
}

/** Works backwards from the goal, on a tree of shortest ways from the start. */
class Locksmith {
  private readonly maze: Maze;
  private readonly random: Random;
  private readonly reach: number;
  private readonly depths: Int32Array;
  private readonly order: Int32Array;
  /** By cell: the one before it on its way from the start. */
  private readonly parents: Int32Array;
  private readonly pieces: Piece[] = [];
  private goal = NO_CELL;

  constructor(maze: Maze, reach: number, random: Random) {
    const { grid, passages } = maze;
    const { distances, order } = flood(maze, [maze.start]);
    this.maze = maze;
    this.random = random;
    this.reach = reach;
    this.depths = distances;
    this.order = order;
    this.parents = new Int32Array(grid.size).fill(NO_CELL);
    for (const cell of order) {
      for (const slot of slotsOf(passages[cell])) {
        const next = grid.neighbour(cell, slot);
        if (distances[next] > distances[cell]) this.parents[next] = cell;
      }
    }
  }

  /** Nothing where not even one pair fits. */
  lock(pairs: number): Maze | undefined {
    const { maze, random, pieces, depths, reach } = this;
    const { grid, start } = maze;
    const [far] = maze.goals;
    const goal =
      depths[far] > 1 && depths[far] <= reach
        ? far
        : this.order.findLast((cell) => this.isFree(cell));
    if (goal === undefined || grid.plan.crossings?.[start]) return undefined;
    this.goal = goal;
    const needs = [goal];
    const needed = pairs < DECOY_FROM ? pairs : pairs - 1;
    for (let tries = 0; needs.length <= needed && tries < 3 * pairs; tries++) {
      // Mostly the last key, so that keys lie behind doors; else an earlier one, for a choice.
      const target = random.chance(60) ? needs.at(-1)! : random.pick(needs);
      const key = this.guard(this.wayTo(target), needed - needs.length);
      if (key !== undefined) needs.push(key);
    }
    if (pieces.length === 0) return undefined;
    if (needed < pairs) {
      const used = new Set(needs.flatMap((cell) => this.wayTo(cell)));
      const sideWays = Array.from({ length: 8 }, () =>
        this.wayTo(random.pick(this.order)).filter((cell) => !used.has(cell)),
      );
      this.guard(
        sideWays.reduce((one, other) => (other.length > one.length ? other : one)),
        0,
        'anywhere',
      );
    }
    // A pair's shape must not tell its turn.
    const names = Array.from({ length: pieces.length / 2 }, (_, pair) => pair);
    random.shuffle(names);
    const named = pieces.map((piece) => ({ ...piece, pair: names[piece.pair] }));
    const puzzle = { rules: 'keys', pieces: named } as const;
    return { grid, passages: this.walledOff(), start, goals: [goal], puzzle };
  }

  /** Puts a door on a way, and its key at a dead end, both before all doors. Gives the key's cell. */
  private guard(
    way: readonly number[],
    pairsToCome: number,
    where?: 'anywhere',
  ): number | undefined {
    const { random, pieces, parents } = this;
    const rooms = this.rooms();
    const posts = way
      .slice(0, -1)
      .filter((cell) => this.isFree(cell) && (where || rooms[cell] === NO_CELL));
    if (posts.length === 0) return undefined;
    // Far along, while later pairs need room before it.
    const first = Math.floor((posts.length * pairsToCome) / (pairsToCome + 2));
    const door = posts[first + random.below(posts.length - first)];
    const open = this.rooms(door);
    const inner = new Set(parents);
    const ends = this.order.filter(
      (cell) =>
        (where ? open[cell] !== door : open[cell] === NO_CELL) &&
        (!inner.has(cell) || this.depths[cell] + 1 > this.reach) &&
        this.isFree(cell),
    );
    if (ends.length === 0) return undefined;
    const [key, pair] = [
      ends[Math.max(random.below(ends.length), random.below(ends.length))],
      pieces.length / 2,
    ];
    pieces.push({ kind: 'door', cell: door, pair }, { kind: 'key', cell: key, pair });
    return key;
  }

  private isFree(cell: number): boolean {
    const { maze, pieces, depths, reach } = this;
    const taken =
      cell === maze.start || cell === this.goal || pieces.some((piece) => piece.cell === cell);
    return !taken && depths[cell] <= reach && !maze.grid.plan.crossings?.[cell];
  }

  private wayTo(target: number): number[] {
    const way: number[] = [];
    for (let cell = target; cell !== NO_CELL; cell = this.parents[cell]) way.push(cell);
    return way.reverse();
  }

  /** By cell: the last door on its way, or `NO_CELL`. */
  private rooms(planned = NO_CELL): Int32Array {
    const doors = [
      planned,
      ...this.pieces.flatMap(({ kind, cell }) => (kind === 'door' ? cell : [])),
    ];
    const rooms = new Int32Array(this.parents.length).fill(NO_CELL);
    for (const cell of this.order.subarray(1)) {
      rooms[cell] = doors.includes(cell) ? cell : rooms[this.parents[cell]];
    }
    return rooms;
  }

  /** The passages without those loops that would lead round a door. */
  private walledOff(): Uint8Array {
    const { grid } = this.maze;
    const { parents } = this;
    const passages = this.maze.passages.slice();
    const rooms = this.rooms();
    for (const cell of this.order) {
      for (const slot of slotsOf(passages[cell])) {
        const other = grid.neighbour(cell, slot);
        const onTree = parents[cell] === other || parents[other] === cell;
        if (!onTree && rooms[cell] !== rooms[other]) grid.close(passages, cell, slot);
      }
    }
    return passages;
  }
}

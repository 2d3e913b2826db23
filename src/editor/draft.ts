import { Grid } from '../core/grid/grid.ts';
import { hasSlot, slotCount, slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import type { Piece } from '../core/rules/rules.ts';
import type { RulesId } from '../core/rules/table.ts';
import { isCost, terrainOf } from '../core/terrain.ts';

/** By an edited grid. Building its bare one again would delay each stroke on a huge maze. */
const bareGrids = new WeakMap<Grid, Grid>();

/** A copy of a maze that is being edited. It ignores any change that would make it invalid. */
export class Draft {
  readonly passages: Uint8Array;
  start: number;
  goals: readonly number[];
  rules?: RulesId;
  pieces: readonly Piece[];
  private readonly source: Maze;
  private readonly original: Grid;
  /** The grid without mask or crossings, in which every cell has all of its neighbours. */
  private readonly bare: Grid;
  // These three are the original's until their first change.
  private mask?: Uint8Array;
  private crossings?: Uint8Array;
  private costs?: Uint16Array;

  constructor(source: Maze) {
    const { grid, passages, start, goals, puzzle } = source;
    const { mask, crossings, ...plan } = grid.plan;
    this.passages = passages.slice();
    this.start = start;
    this.goals = goals;
    this.rules = puzzle?.rules;
    this.pieces = puzzle?.pieces ?? [];
    this.source = source;
    this.original = grid;
    this.bare = bareGrids.get(grid) ?? (mask || crossings ? new Grid(plan) : grid);
    this.mask = mask;
    this.crossings = crossings;
    this.costs = source.costs;
  }

  get terrain(): Pick<Maze, 'costs'> {
    return terrainOf(this.costs);
  }

  has(cell: number): boolean {
    return this.inBounds(cell) && this.mask?.[cell] !== 0;
  }

  /** Whether a cell exists and holds no start, goal or piece. */
  isFree(cell: number): boolean {
    if (!this.has(cell) || cell === this.start || this.goals.includes(cell)) return false;
    return !this.pieces.some((piece) => piece.cell === cell);
  }

  setWall(cell: number, slot: number, open: boolean): void {
    const { bare, passages } = this;
    if (this.solid || !this.has(cell) || !slotsOf(bare.around(cell)).includes(slot)) return;
    const other = bare.neighbour(cell, slot);
    const sides = [hasSlot(passages[cell], slot), hasSlot(passages[other], bare.back(cell, slot))];
    if (!this.has(other) || sides.every((side) => side === open)) return;
    this.dissolve(cell);
    this.dissolve(other);
    if (open) bare.open(passages, cell, slot);
    else bare.close(passages, cell, slot);
  }

  setCost(cell: number, cost: number): void {
    if (this.rules || !this.has(cell) || !isCost(cost)) return;
    if (cost === (this.costs?.[cell] ?? 1)) return;
    if (!this.costs || this.costs === this.source.costs) {
      this.costs = this.costs?.slice() ?? new Uint16Array(this.bare.size).fill(1);
    }
    this.costs[cell] = cost;
  }

  /** A new cell is walled in, but a new tile is open to the tiles beside it. */
  include(cell: number): void {
    if (!this.inBounds(cell) || this.has(cell)) return;
    this.ownMask()[cell] = 1;
    if (this.solid) this.openAround(cell);
  }

  exclude(cell: number): void {
    // No file or link can hold a mask on a circle.
    if (!this.isFree(cell) || !this.bare.layout.lattice) return;
    this.dissolve(cell);
    for (const slot of slotsOf(this.bare.around(cell))) {
      this.dissolve(this.bare.neighbour(cell, slot));
      this.bare.close(this.passages, cell, slot);
    }
    this.setCost(cell, 1);
    this.ownMask()[cell] = 0;
  }

  /** Takes away every inner wall; on tiles, every solid tile but those on the border. */
  blank(): void {
    const { bare } = this;
    this.crossings = undefined;
    for (let cell = 0; cell < bare.size; cell++) {
      if (this.solid && slotCount(bare.around(cell)) === bare.layout.sides(cell))
        this.include(cell);
      if (this.has(cell)) this.openAround(cell);
    }
  }

  /** Turns a crossing into a junction, so that whatever its tunnel joined stays joined. */
  dissolve(cell: number): void {
    const { bare, passages } = this;
    if (!this.crossings?.[cell]) return;
    if (this.crossings === this.original.plan.crossings) this.crossings = this.crossings.slice();
    this.crossings[cell] = 0;
    // Without its last bridge a maze is drawn as a plain one.
    if (!this.crossings.some(Boolean)) this.crossings = undefined;
    for (const slot of slotsOf(bare.around(cell))) {
      const mouth = passages[bare.neighbour(cell, slot)];
      if (hasSlot(mouth, bare.back(cell, slot))) bare.open(passages, cell, slot);
    }
  }

  /** The grid with its tunnels but without its mask. */
  unmasked(): Grid {
    const { bare, crossings } = this;
    return crossings ? new Grid({ ...bare.plan, crossings }) : bare;
  }

  /** The edited maze, or the original. It shares that one's grid where no cell or crossing changed. */
  finish(): Maze {
    const { source, original, mask, crossings, passages, start, goals, rules, pieces } = this;
    const same = mask === original.plan.mask && crossings === original.plan.crossings;
    const sameEnds = start === source.start && goals.join() === source.goals.join();
    const samePuzzle = rules === source.puzzle?.rules && samePieces(pieces, source.puzzle?.pieces);
    const { terrain } = this;
    const sameCells =
      sameBytes(passages, source.passages) && sameCosts(terrain.costs, source.costs);
    if (same && sameEnds && samePuzzle && sameCells) return source;
    const grid = same ? original : new Grid({ ...original.plan, mask, crossings });
    bareGrids.set(grid, this.bare);
    return {
      grid,
      passages,
      start,
      goals,
      ...terrain,
      ...(rules && { puzzle: { rules, pieces } }),
    };
  }

  private get solid(): boolean {
    return this.original.plan.solid === true;
  }

  private inBounds(cell: number): boolean {
    return Number.isInteger(cell) && this.bare.has(cell);
  }

  private ownMask(): Uint8Array {
    if (this.mask && this.mask !== this.original.plan.mask) return this.mask;
    return (this.mask = this.mask?.slice() ?? new Uint8Array(this.bare.size).fill(1));
  }

  private openAround(cell: number): void {
    for (const slot of slotsOf(this.bare.around(cell))) {
      if (this.has(this.bare.neighbour(cell, slot))) this.bare.open(this.passages, cell, slot);
    }
  }
}

function samePieces(one: readonly Piece[], other: readonly Piece[] = []): boolean {
  const matches = ({ kind, cell, pair }: Piece, at: number): boolean =>
    kind === other[at].kind && cell === other[at].cell && pair === other[at].pair;
  return one.length === other.length && one.every(matches);
}

function sameCosts(one?: Uint16Array, other?: Uint16Array): boolean {
  return one === other || one?.every((cost, cell) => cost === other?.[cell]) === true;
}

function sameBytes(one: Uint8Array, other: Uint8Array): boolean {
  // Four at a time, as this runs for every frame of a stroke.
  const [left, right] = [one, other].map((bytes) => new DataView(bytes.buffer, bytes.byteOffset));
  let at = 0;
  while (at + 4 <= one.length && left.getInt32(at, true) === right.getInt32(at, true)) at += 4;
  while (at < one.length && one[at] === other[at]) at++;
  return at === one.length;
}

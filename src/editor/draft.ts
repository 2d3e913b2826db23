import { Grid } from '../core/grid/grid.ts';
import { remask } from '../core/grid/remask.ts';
import { hasSlot, slotCount, slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import type { Piece } from '../core/rules/rules.ts';
import type { RulesId } from '../core/rules/table.ts';
import { isCost, terrainOf } from '../core/terrain.ts';
import { copyOf } from './copies.ts';

/** For more changes to a mask than this, building its grid anew is quicker. */
const MOST_REMASKED = 10_000;

/** By an edited grid. Building its bare one again would delay each stroke on a huge maze. */
const bareGrids = new WeakMap<Grid, Grid>();

/** A grid without mask or crossings, in which every cell has all of its neighbours. */
export function bareOf(grid: Grid): Grid {
  const { mask, crossings, ...plan } = grid.plan;
  if (!mask && !crossings) return grid;
  if (!bareGrids.has(grid)) bareGrids.set(grid, new Grid(plan));
  return bareGrids.get(grid)!;
}

/** A copy of a maze that is being edited. It ignores any change that would make it invalid. */
export class Draft {
  readonly passages: Uint8Array;
  start: number;
  goals: readonly number[];
  rules?: RulesId;
  pieces: readonly Piece[];
  private readonly source: Maze;
  private readonly original: Grid;
  private readonly bare: Grid;
  /** The cells that the mask has gained or lost, up to one more than `MOST_REMASKED`. */
  private readonly remasked = new Set<number>();
  // These three are the original's until their first change.
  private mask?: Uint8Array;
  private crossings?: Uint8Array;
  private costs?: Uint16Array;

  constructor(source: Maze) {
    const { grid, start, goals, puzzle } = source;
    const { mask, crossings } = grid.plan;
    this.passages = copyOf(source, 'passages');
    this.start = start;
    this.goals = goals;
    this.rules = puzzle?.rules;
    this.pieces = puzzle?.pieces ?? [];
    this.source = source;
    this.original = grid;
    this.bare = bareOf(grid);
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
      this.costs = copyOf(this.source, 'costs');
    }
    this.costs[cell] = cost;
  }

  /** A new cell is walled in, but a new tile is open to the tiles beside it. */
  include(cell: number): void {
    if (!this.inBounds(cell) || this.has(cell)) return;
    this.setMask(cell, 1);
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
    this.setMask(cell, 0);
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
    const sameCells = (): boolean =>
      sameBytes(terrain.costs, source.costs) && sameBytes(passages, source.passages);
    if (same && sameEnds && samePuzzle && sameCells()) return source;
    const grid = same ? original : this.changedGrid();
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

  private setMask(cell: number, value: 0 | 1): void {
    if (this.remasked.size === 0) this.mask = copyOf(this.source, 'mask');
    if (this.remasked.size <= MOST_REMASKED) this.remasked.add(cell);
    this.mask![cell] = value;
  }

  private changedGrid(): Grid {
    const { original, mask, crossings, remasked: cells } = this;
    if (!mask || original.plan.crossings || cells.size > MOST_REMASKED)
      return new Grid({ ...original.plan, mask, crossings });
    return remask(original, this.bare, { mask, cells, ofCell: copyOf(this.source, 'kinds') });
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

function sameBytes(one?: ArrayBufferView, other?: ArrayBufferView): boolean {
  if (one === other || !one || !other) return one === other;
  const size = one.byteLength;
  // Four at a time, as this runs for every frame of a stroke.
  const [left, right] = [one, other].map((bytes) => new DataView(bytes.buffer, bytes.byteOffset));
  let at = 0;
  while (at + 4 <= size && left.getInt32(at, true) === right.getInt32(at, true)) at += 4;
  while (at < size && left.getInt8(at) === right.getInt8(at)) at++;
  return at === size;
}

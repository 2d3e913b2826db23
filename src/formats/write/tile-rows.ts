import { InputError } from '../../core/errors.ts';
import { NO_CELL } from '../../core/grid/layout.ts';
import { hasSlot } from '../../core/grid/slots.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../core/grid/square.ts';
import type { ShapeId } from '../../core/grid/shapes.ts';
import type { Maze } from '../../core/maze.ts';
import { Mark, type Board } from '../../core/trace/board.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { piecesRefusal, PuzzleTiles, type PuzzleView } from './puzzle-tiles.ts';

export const Tile = {
  Floor: 0,
  Seen: 1,
  Frontier: 2,
  Thread: 3,
  Start: 4,
  Goal: 5,
  Wall: 6,
} as const;

const TILE_OF_MARK: Readonly<Record<Mark, number>> = {
  [Mark.None]: Tile.Floor,
  [Mark.Visited]: Tile.Seen,
  [Mark.Frontier]: Tile.Frontier,
  [Mark.OtherVisited]: Tile.Seen,
  [Mark.OtherFrontier]: Tile.Frontier,
  [Mark.Filled]: Tile.Seen,
  [Mark.Abandoned]: Tile.Seen,
  [Mark.Thread]: Tile.Thread,
};

/** Why a maze cannot be shown as text, if it cannot. */
export function textRefusal(maze: Maze): Phrase | undefined {
  const { shape, crossings } = maze.grid.plan;
  return cellsRefusal(shape, crossings?.some(Boolean)) ?? piecesRefusal(maze);
}

/** The same, as far as it is known before the maze is made. */
export function cellsRefusal(shape: ShapeId, hasBridges = false): Phrase | undefined {
  if (shape !== 'square') return say.writing.textNeedsSquares(shape);
  return hasBridges ? say.writing.textHasNoBridges() : undefined;
}

export interface TileView extends PuzzleView {
  /** Draws even the tiles of a solid maze as cells with walls between them. */
  readonly asCells?: boolean;
  /** Shows the posts even without a puzzle. */
  readonly posted?: boolean;
}

/**
 * A maze of square cells as rows of tiles. Cells, the walls between them and the posts at their
 * corners are a tile each, except in a solid maze, whose cells are tiles already.
 */
export class TileRows {
  readonly width: number;
  readonly height: number;
  /** True where each post must show that it is one, so that the text reopens as cells. */
  readonly posted: boolean;
  /** True where each cell is drawn as one tile. */
  readonly solid: boolean;
  private readonly puzzle?: PuzzleTiles;
  private readonly maze: Maze;
  private readonly board?: Board;
  private readonly goals: ReadonlySet<number>;
  private readonly goalRows: ReadonlySet<number>;

  /** Shows the marks of `board`, and the start's sign at its head where it has one. */
  constructor(maze: Maze, board?: Board, view: TileView = {}) {
    const reason = textRefusal(maze);
    if (reason) throw new InputError(reason);
    this.maze = maze;
    this.board = board;
    const { columns, rows } = maze.grid.plan;
    const solid = maze.grid.plan.solid === true && !view.asCells;
    this.solid = solid;
    this.puzzle = maze.puzzle && new PuzzleTiles(maze, view);
    this.posted = (maze.puzzle !== undefined || view.posted === true) && !solid;
    this.width = solid ? columns : 2 * columns + 1;
    this.height = solid ? rows : 2 * rows + 1;
    this.goals = new Set(maze.goals);
    this.goalRows = new Set(maze.goals.map((goal) => this.placeOf(goal).y));
  }

  /** The column and row of a cell's tile. */
  placeOf(cell: number): { x: number; y: number } {
    const { columns } = this.maze.grid.plan;
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    return this.solid ? { x, y } : { x: 2 * x + 1, y: 2 * y + 1 };
  }

  /** Writes row `y` into `tiles`. Above and below the maze lies floor. */
  read(y: number, tiles: Uint8Array): void {
    tiles.fill(Tile.Floor);
    if (y < 0 || y >= this.height) return;
    const { solid } = this;
    const { columns } = this.maze.grid.plan;
    const first = (solid ? y : y >> 1) * columns;
    if (solid) this.readSolid(first, tiles);
    else if (y % 2 === 1) this.readCells(first, tiles);
    else this.readWallsAbove(first, tiles);

    for (let cell = first; this.goalRows.has(y) && cell < first + columns; cell++) {
      if (this.goals.has(cell)) tiles[this.placeOf(cell).x] = Tile.Goal;
    }
    const head = this.puzzle?.player ?? this.board?.head ?? NO_CELL;
    const player = this.placeOf(head === NO_CELL ? this.maze.start : head);
    if (player.y === y) tiles[player.x] = Tile.Start;
  }

  /** The signs of a puzzle in row `y`, which take the place of their tiles' own. */
  *signsIn(y: number): Generator<[x: number, sign: string]> {
    if (!this.puzzle || (!this.solid && y % 2 === 0)) return;
    const { columns } = this.maze.grid.plan;
    const first = (this.solid ? y : y >> 1) * columns;
    for (let cell = first; cell < first + columns; cell++) {
      const sign = this.puzzle.signs.get(cell);
      if (sign) yield [this.placeOf(cell).x, sign];
    }
  }

  private readSolid(first: number, tiles: Uint8Array): void {
    const { grid } = this.maze;
    for (let x = 0; x < this.width; x++) {
      tiles[x] = grid.has(first + x) ? this.floor(first + x) : Tile.Wall;
    }
  }

  private readCells(first: number, tiles: Uint8Array): void {
    const { grid, passages } = this.maze;
    for (let cell = first, x = 1; x < this.width; cell++, x += 2) {
      if (!grid.has(cell)) continue;
      const open = hasSlot(passages[cell], WEST);
      tiles[x - 1] = open ? this.doorway(cell, WEST, cell - 1, EAST) : Tile.Wall;
      tiles[x] = this.floor(cell);
      tiles[x + 1] = Tile.Wall;
    }
  }

  private readWallsAbove(first: number, tiles: Uint8Array): void {
    const { grid, passages } = this.maze;
    for (let cell = first, x = 1; x < this.width; cell++, x += 2) {
      const above = cell - grid.plan.columns;
      const exists = grid.has(cell);
      if (!exists && !grid.has(above)) continue;
      const open = exists && hasSlot(passages[cell], NORTH);
      tiles[x - 1] = Tile.Wall;
      tiles[x] = open ? this.doorway(cell, NORTH, above, SOUTH) : Tile.Wall;
      tiles[x + 1] = Tile.Wall;
    }
  }

  private floor(cell: number): number {
    if (this.puzzle?.passes(cell)) return Tile.Thread;
    return this.board ? TILE_OF_MARK[this.board.mark(cell)] : Tile.Floor;
  }

  /** The tile between two joined cells. It is thread only where one leads to the other. */
  private doorway(cell: number, slot: number, other: number, back: number): number {
    const { board, puzzle } = this;
    if (puzzle?.joins(cell, other)) return Tile.Thread;
    if (!board) return Tile.Floor;
    const fainter = Math.min(this.floor(cell), this.floor(other));
    if (fainter !== Tile.Thread) return Math.min(fainter, Tile.Seen);
    if (puzzle) return Tile.Floor;
    return board.link(cell) === slot || board.link(other) === back ? Tile.Thread : Tile.Floor;
  }
}

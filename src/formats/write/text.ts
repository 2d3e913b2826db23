import { NO_CELL } from '../../core/grid/layout.ts';
import type { Maze } from '../../core/maze.ts';
import { choice, idsOf, readOption } from '../../core/options.ts';
import { Mark, type Board } from '../../core/trace/board.ts';
import { pathBoard } from '../../core/trace/path-board.ts';
import { POSTS } from '../puzzle-signs.ts';
import { withFloorShown, withWallsShaded } from './reopening.ts';
import { mostCostOf, withCosts } from './terrain-text.ts';
import { Tile, TileRows } from './tile-rows.ts';

interface Style {
  /** A sign for each `Tile` but the wall. */
  readonly signs: string;
  /** One sign, or 16 for walls that join: add 1, 2, 4 and 8 for a wall above, right, below, left. */
  readonly walls: string;
  /** Where a tile is two characters wide: the second of a wall's. */
  readonly filler?: string;
  /** Where walls do not join: the posts of a puzzle or of terrain, as wide as a tile. */
  readonly post?: string;
}

const styles = {
  ascii: { signs: ' .o*@E', walls: '#', filler: ' ', post: `${POSTS['#']} ` },
  tiles: { signs: ' .o*SE', walls: '#', post: POSTS['#'] },
  block: { signs: ' .o*@E', walls: '█', filler: '█', post: POSTS['█'].repeat(2) },
  box: { signs: ' ·o•@E', walls: '▪╵╶└╷│┌├╴┘─┴┐┤┬┼', filler: '─' },
  double: { signs: ' ·o•@E', walls: '▪║═╚║║╔╠═╝═╩╗╣╦╬', filler: '═' },
} satisfies Record<string, Style>;

export type TextStyle = keyof typeof styles;

export const styleOption = choice<TextStyle>(idsOf(styles));

export interface TextOptions {
  /** `ascii` (the default), `tiles`, `block`, `box` or `double`. */
  readonly style?: TextStyle | (string & {});
  /** Cells to draw the thread through, as `solve` gives them. */
  readonly path?: readonly number[] | null;
  /** Cells to dot, such as those that a search reached. */
  readonly reached?: Iterable<number>;
}

/**
 * Draws a maze as lines of text, each ending in a newline.
 * @throws InputError unless the cells are square and free of crossings, and each piece can be shown.
 */
export function toText(maze: Maze, options?: TextOptions): string {
  return [...textLines(maze, options)].join('');
}

/** The lines of `toText`, made one at a time. */
export function* textLines(maze: Maze, options: TextOptions = {}): Generator<string> {
  const style = readOption('style', styleOption, options.style);
  const mostCost = mostCostOf(maze);
  const hasCosts = mostCost > 1;
  // Joined lines reopen as walls between cells, so that is how they must show a maze of tiles.
  const asCells = !('post' in styles[style]);
  const rows = new TileRows(maze, boardOf(maze, options), {
    path: options.path,
    asCells,
    posted: hasCosts,
  });
  const draw = (): Iterable<string> => typeset(rows, style);
  const { solid } = maze.grid.plan;
  const setting = { isTable: tileWidth(style) === 1, hasPath: Boolean(options.path), mostCost };
  let lines = solid && asCells ? withWallsShaded(maze.grid, draw()) : draw();
  if (hasCosts) lines = withCosts(maze, rows, lines, setting);
  else if (rows.solid) lines = withFloorShown(maze, draw, tileWidth(style));
  for (const line of lines) yield `${line}\n`;
}

/** The sign of a tile other than a wall. */
export function signOf(style: TextStyle, tile: number): string {
  return styles[style].signs[tile];
}

/** How many characters wide a tile is. */
export function tileWidth(style: TextStyle): number {
  return 'filler' in styles[style] ? 2 : 1;
}

/** The rows of tiles from `top` up to `bottom`, in a style and without line ends. */
export function* typeset(
  rows: TileRows,
  style: TextStyle,
  top = 0,
  bottom = rows.height,
): Generator<string> {
  const typesetRow = typesetter(style, rows.width);
  let [above, here, below] = [0, 1, 2].map(() => new Uint8Array(rows.width));
  rows.read(top - 1, here);
  rows.read(top, below);
  for (let y = top; y < bottom; y++) {
    [above, here, below] = [here, below, above];
    rows.read(y + 1, below);
    const line = typesetRow(above, here, below);
    yield withSigns(
      line,
      style,
      y % 2 === 0 && rows.posted ? postsIn(here, style) : rows.signsIn(y),
    );
  }
}

function* postsIn(tiles: Uint8Array, style: TextStyle): Generator<[number, string]> {
  const { post }: Style = styles[style];
  for (let x = 0; post && x < tiles.length; x += 2) if (tiles[x] === Tile.Wall) yield [x, post];
}

/** A line with signs written over some of its tiles, from left to right. */
function withSigns(line: string, style: TextStyle, signs: Iterable<[number, string]>): string {
  let done = '';
  for (const [x, sign] of signs) done += line.slice(done.length, x * tileWidth(style)) + sign;
  return done + line.slice(done.length);
}

type Typesetter = (above: Uint8Array, here: Uint8Array, below: Uint8Array) => string;

function typesetter(style: TextStyle, width: number): Typesetter {
  const { signs, walls, filler = '' }: Style = styles[style];
  const glyphs = Uint16Array.from(signs + walls, (sign) => sign.charCodeAt(0));
  const [space, fill] = [' '.charCodeAt(0), filler.charCodeAt(0)];
  const joins = walls.length > 1;
  const step = tileWidth(style);
  const codes = Array.from({ length: step * width }, () => space);

  return (above, here, below) => {
    for (let x = 0; x < width; x++) {
      let glyph = here[x];
      let filled = glyph === Tile.Wall;
      if (joins && filled) {
        filled = x + 1 < width && here[x + 1] === Tile.Wall;
        if (above[x] === Tile.Wall) glyph += 1;
        if (filled) glyph += 2;
        if (below[x] === Tile.Wall) glyph += 4;
        if (x > 0 && here[x - 1] === Tile.Wall) glyph += 8;
      }
      codes[step * x] = glyphs[glyph];
      if (step === 2) codes[2 * x + 1] = filled ? fill : space;
    }
    return String.fromCharCode(...codes);
  };
}

function boardOf(maze: Maze, { path, reached }: TextOptions): Board | undefined {
  if (!path && !reached) return undefined;
  const board = pathBoard(maze, path && !maze.puzzle ? path : []);
  for (const cell of reached ?? []) {
    if (board.mark(cell) === Mark.None) board.setMark(cell, Mark.Visited);
  }
  // Nobody is walking this path, so the start keeps its sign.
  board.head = NO_CELL;
  return board;
}

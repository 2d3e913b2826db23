import { clamp } from '../../core/grid/geometry.ts';
import type { RulesId } from '../../core/rules/table.ts';
import { withCosts } from '../../formats/write/terrain-text.ts';
import { tileWidth, typeset, type TextStyle } from '../../formats/write/text.ts';
import { TileRows } from '../../formats/write/tile-rows.ts';
import { painter } from '../colour.ts';
import type { Io } from '../io.ts';
import type { Game } from './game.ts';

/** The alternate screen, with no cursor and no wrapping of long lines. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const ERASE_RIGHT = '\x1b[K';
/** The share of the view that is kept between the focus and each edge. */
const MARGIN = 0.3;

/** The whole terminal. So as not to flicker, it never clears and rewrites only changed lines. */
export class Screen {
  private readonly io: Io;
  private readonly style: TextStyle;
  private readonly paint: (text: string) => string;
  private shown: string[] = [];
  private left = 0;
  private top = 0;

  constructor(io: Io, style: TextStyle, rules?: RulesId) {
    this.io = io;
    this.style = style;
    this.paint = painter(io, style, rules);
  }

  enter(): void {
    this.io.stdin.setRawMode(true);
    this.io.stdout.write(ENTER);
  }

  leave(): void {
    this.io.stdout.write(LEAVE);
    this.io.stdin.setRawMode(false).pause();
  }

  /** Has the next drawing rewrite every line, as it must after a resize. */
  forget(): void {
    this.shown = [];
  }

  /** Shows as much of a game round its focus as there is room for, and some lines under it. */
  draw({ maze, board, view: puzzle, focus, mostCost }: Game, footer: readonly string[]): void {
    const { stdout } = this.io;
    // A serial line reports no size.
    const [columns, rows] = [stdout.columns || 80, stdout.rows || 24];
    const tiles = new TileRows(maze, board, { ...puzzle, posted: mostCost > 1 });
    const { x, y } = tiles.placeOf(focus);
    const height = clamp(rows - footer.length, 1, tiles.height);
    const top = (this.top = follow(y, this.top, height, tiles.height));
    const bare = typeset(tiles, this.style, top, top + height);
    const setting = { isTable: tileWidth(this.style) === 1, hasPath: true, mostCost, top };
    const whole = [...(mostCost > 1 ? withCosts(maze, tiles, bare, setting) : bare)];

    const step = Math.ceil(whole[0].length / tiles.width);
    // The last column stays free: erasing from there would take its character too.
    const width = clamp(Math.floor((columns - 1) / step), 1, tiles.width);
    const left = (this.left = follow(x, this.left, width, tiles.width));
    const view = whole.map((line) => this.paint(line.slice(step * left, step * (left + width))));
    const lines = Array.from({ length: rows }, (_, row) => view[row] ?? footer[row - height] ?? '');
    const changes = lines.map((line, row) =>
      line === this.shown[row] ? '' : `\x1b[${row + 1};1H${line}${ERASE_RIGHT}`,
    );
    this.shown = lines;
    stdout.write(changes.join(''));
  }
}

/** Where a view begins on one axis, once moved just far enough to keep a place well inside. */
function follow(place: number, begin: number, length: number, whole: number): number {
  const margin = Math.floor(length * MARGIN);
  return clamp(clamp(begin, place + margin + 1 - length, place - margin), 0, whole - length);
}

import type { Point } from '../../core/grid/geometry.ts';
import { NO_CELL } from '../../core/grid/layout.ts';
import type { Maze } from '../../core/maze.ts';
import type { Piece } from '../../core/rules/rules.ts';
import { rulesOf } from '../../core/rules/table.ts';
import type { Figure } from '../../draw/inside/figures.ts';
import { drawInside } from '../../draw/inside/picture.ts';
import { Rooms } from '../../draw/inside/rooms.ts';
import { threadsOf } from '../../draw/inside/threads.ts';
import type { Theme } from '../../draw/themes.ts';
import { least } from '../../core/collections/extremes.ts';
import type { InsideView } from '../../store/views/view.ts';
import { eyeOf } from './eye.ts';
import { Walker } from './walker.ts';

const BUMP_MS = 200;
const BUMP_DEPTH = 0.1;
/** Finer than this, the eye gains nothing and a phone pays for each pixel. */
const MOST_DENSITY = 2;
/** A stall skips no more of a step than this. */
const LONGEST_FRAME_MS = 100;

/** What lasts while one maze is walked. */
interface Visit {
  readonly rooms: Rooms;
  readonly goals: ReadonlySet<number>;
  readonly player: Walker;
  readonly movers: Map<Figure['kind'], Walker>;
}

/** The view from inside, on a canvas of its own. */
export class InsidePane {
  private readonly holder: HTMLElement;
  private readonly canvas = document.createElement('canvas');
  private visit?: Visit;
  private bump?: Point;
  private bumpAge = BUMP_MS;
  private painted: readonly unknown[] = [];

  constructor(holder: HTMLElement) {
    this.holder = holder;
    holder.append(this.canvas);
  }

  /** Lets go of the maze, which may be large. */
  clear(): void {
    this.visit = undefined;
    this.painted = [];
  }

  /** Moves on by `elapsed` milliseconds, and draws. True while anything is still moving. */
  draw(view: InsideView, theme: Theme, elapsed: number): boolean {
    const { scene, facing, ghost } = view;
    const { maze, board, line } = scene;
    const cell = board.head === NO_CELL ? undefined : board.head;
    if (this.visit?.rooms.maze !== maze) {
      const player = new Walker(maze, cell ?? maze.start, facing);
      this.visit = {
        rooms: new Rooms(maze),
        goals: new Set(maze.goals),
        player,
        movers: new Map(),
      };
    }
    const { rooms, goals, player, movers } = this.visit;
    const rules = rulesOf(maze);
    const pieces = rules.pieces(line?.at(-1) ?? rules.start);
    if (cell !== undefined) player.aim(cell, facing);
    this.aimMover(maze, 'ghost', ghost);
    this.aimMover(maze, 'minotaur', pieces.find(({ kind }) => kind === 'minotaur')?.cell);

    const step = elapsed === Infinity ? elapsed : Math.min(elapsed, LONGEST_FRAME_MS);
    const walking = [player, ...movers.values()].map((walker) => walker.advance(step));
    if (view.bump && view.bump !== this.bump) this.bumpAge = 0;
    this.bump = view.bump;
    this.bumpAge = Math.min(BUMP_MS, this.bumpAge + step);
    const moving = walking.includes(true) || this.bumpAge < BUMP_MS;

    const { width, height } = this.fit();
    const { x, y } = player.place;
    const inputs = [
      board,
      board.revision,
      line?.length,
      line?.at(-1),
      scene.guide,
      scene.guideLine,
      ghost,
      x,
      y,
      player.angle,
      moving,
      theme,
      width,
      height,
    ];
    if (!moving && inputs.every((input, at) => input === this.painted[at])) return false;
    this.painted = inputs;

    const walk = {
      ...eyeOf(rooms, player, BUMP_DEPTH * Math.sin((Math.PI * this.bumpAge) / BUMP_MS)),
      rooms,
      goals,
      pieces,
      aim: aimOf(maze, pieces, player.route[0]),
      threads: threadsOf(scene, player.route),
      movers: [...movers].map(([kind, { place, route }]) => ({
        kind,
        place,
        cells: route.slice(0, 2),
      })),
    };
    drawInside(this.canvas.getContext('2d', { alpha: false })!, walk, theme);
    return moving;
  }

  private aimMover(maze: Maze, kind: Figure['kind'], cell: number | undefined): void {
    const { movers } = this.visit!;
    if (cell === undefined) movers.delete(kind);
    else if (movers.has(kind)) movers.get(kind)!.aim(cell);
    else movers.set(kind, new Walker(maze, cell));
  }

  private fit(): HTMLCanvasElement {
    const { canvas, holder } = this;
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const [width, height] = [holder.clientWidth, holder.clientHeight].map((length) =>
      Math.max(1, Math.round(length * density)),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    return canvas;
  }
}

/** The nearest goal or, where the last key wins, the nearest key. */
function aimOf(
  { grid: { layout }, goals }: Maze,
  pieces: readonly Piece[],
  cell: number,
): Point | undefined {
  const aims =
    goals.length > 0 ? goals : pieces.flatMap((piece) => (piece.kind === 'key' ? piece.cell : []));
  const nearest = least(aims, (aim) => layout.distance(cell, aim));
  return nearest === undefined ? undefined : layout.centre(nearest);
}

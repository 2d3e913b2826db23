import type { Graphics } from 'pixi.js';
import { between, type Point } from '../core/grid/geometry.ts';
import { NO_CELL, type Layout } from '../core/grid/layout.ts';
import { pixelShift } from '../draw/canvas.ts';
import type { Theme } from '../draw/themes.ts';
import { threadWidth, traceBends, type Bend } from '../draw/thread.ts';
import { VECTORS, type KeyHint } from '../game/steering.ts';
import type { View } from '../store/views/view.ts';
import type { Camera } from './camera.ts';
import { batchedGraphics } from './graphics.ts';
import { Tip } from './tip.ts';

const BUMP_MS = 160;
const GHOST_EASE_MS = 60;
/** In CSS pixels: from afar, markers keep this radius, so that they can be found. */
const SMALLEST_RADIUS = 4;

/** Everything that moves over the maze: the tip of the thread, the marker, a ghost, key hints. */
export class Markers {
  readonly graphics = batchedGraphics();
  /** Where the marker is, in the maze's units. */
  place?: Point;
  private tip = new Tip();
  private ghost?: Point;
  private bump?: Point;
  private bumpAge = BUMP_MS;

  get loose(): readonly number[] {
    return this.tip.loose;
  }

  /** Moves on by `elapsed` milliseconds. True while anything is still moving. */
  advance({ scene, ghost, bump, headless }: View, elapsed: number): boolean {
    const { board } = scene;
    const { layout } = board.grid;
    const gliding = this.tip.advance(board, elapsed);
    const head = headless || board.head === NO_CELL ? undefined : layout.centre(board.head);
    this.place = this.tip.bends().at(-1)?.[2] ?? head;

    if (bump && bump !== this.bump) this.bumpAge = 0;
    this.bump = bump;
    this.bumpAge = Math.min(BUMP_MS, this.bumpAge + elapsed);

    const target = ghost === undefined ? undefined : layout.centre(ghost);
    const gap =
      target && this.ghost && Math.hypot(target.x - this.ghost.x, target.y - this.ghost.y);
    const drifting = gap !== undefined && gap > 0.01;
    const share = 1 - Math.exp(-elapsed / GHOST_EASE_MS);
    this.ghost = drifting ? between(this.ghost!, target!, share) : target;
    return gliding || drifting || this.bumpAge < BUMP_MS;
  }

  draw(view: View, theme: Theme, { scale, origin, frame }: Camera): void {
    const { graphics, place } = this;
    const { board, maze, building } = view.scene;
    const { layout } = board.grid;
    // Drawn in screen pixels, because Pixi cuts curves into pieces by their size.
    const shift = pixelShift(theme, scale);
    const onScreen = ({ x, y }: Point): Point => ({
      x: origin.x + shift + x * scale,
      y: origin.y + shift + y * scale,
    });
    const smallest = SMALLEST_RADIUS * frame.pixelRatio;
    const radius = Math.max(0.56 * layout.inradius * scale, smallest);
    const circle = (centre: Point, size: number): Graphics => {
      const { x, y } = onScreen(centre);
      return graphics.circle(x, y, size * radius);
    };
    graphics.clear();

    if (radius === smallest && !building) {
      for (const goal of maze.goals.slice(0, 16)) {
        circle(layout.centre(goal), 1.1).fill(theme.paper);
        circle(layout.centre(goal), 1.1).stroke({ color: theme.goal, width: 0.6 * radius });
      }
    }
    if (this.ghost) {
      circle(this.ghost, 1).fill({ color: theme.guide, alpha: 0.3 });
      circle(this.ghost, 1).stroke({ color: theme.guide, width: 0.25 * radius });
    }
    const bends = this.tip.bends();
    if (bends.length > 0) {
      traceBends(
        graphics,
        bends.map(([a, b, c]): Bend => [onScreen(a), onScreen(b), onScreen(c)]),
      );
      const width = threadWidth(board.grid) * scale;
      graphics.stroke({ color: theme.thread, width, cap: 'round', join: 'round' });
    }
    if (place) {
      const push = 0.3 * layout.inradius * Math.sin((Math.PI * this.bumpAge) / BUMP_MS);
      const { x = 0, y = 0 } = this.bump ?? {};
      const marker = { x: place.x + x * push, y: place.y + y * push };
      circle(marker, 1.55).fill({ color: theme.thread, alpha: 0.22 });
      circle(marker, 1).fill(theme.thread);
    }
    for (const hint of view.keyHints ?? []) {
      this.drawKeyHint(hint, hintPlace(layout, board.head, hint), onScreen, radius, theme);
    }
    if (view.spotlight !== undefined) {
      const width = Math.max(0.3 * radius, 2 * frame.pixelRatio);
      circle(layout.centre(view.spotlight), 1.6).stroke({ color: theme.guide, width });
    }
  }

  clear(): void {
    this.tip = new Tip();
  }

  /** A key cap for each press that takes the exit, side by side. */
  private drawKeyHint(
    { keys }: KeyHint,
    place: Point,
    onScreen: (point: Point) => Point,
    markerRadius: number,
    theme: Theme,
  ): void {
    const half = 0.8 * markerRadius;
    const { x: middle, y } = onScreen(place);
    const left = middle - keys.length * half;
    this.graphics.roundRect(left, y - half, 2 * half * keys.length, 2 * half, 0.5 * half);
    this.graphics.fill(theme.guide);
    keys.forEach((key, index) => {
      const x = left + (2 * index + 1) * half;
      const [dx, dy] = [0.55 * half * VECTORS[key].x, 0.55 * half * VECTORS[key].y];
      const [backX, backY] = [x - 0.7 * dx, y - 0.7 * dy];
      this.graphics.poly([x + dx, y + dy, backX - dy, backY + dx, backX + dy, backY - dx]);
      this.graphics.fill(theme.paper);
    });
  }
}

/** Just beyond the door, clear of the marker. */
function hintPlace(layout: Layout, cell: number, { slot }: KeyHint): Point {
  return between(layout.centre(cell), layout.door(cell, slot), 1.8);
}

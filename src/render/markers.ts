import { between, gap, grow, type Box, type Point } from '../core/grid/geometry.ts';
import { NO_CELL, type Layout } from '../core/grid/layout.ts';
import { isCaught } from '../draw/actors.ts';
import { around, intersection } from '../draw/boxes.ts';
import { canvasSurface, pixelShift } from '../draw/canvas.ts';
import { drawFault, placeOfFault } from '../draw/fault.ts';
import {
  drawCircle,
  farEnds,
  markerOf,
  markerRadius,
  SMALLEST_RADIUS,
  type Circle,
} from '../draw/marker.ts';
import { placed } from '../draw/placed.ts';
import { drawPuzzle } from '../draw/puzzle.ts';
import type { Surface } from '../draw/surface.ts';
import type { Theme } from '../draw/themes.ts';
import { threadWidth, traceBends, type Bend } from '../draw/thread.ts';
import { playerAt } from '../draw/turn.ts';
import { angleOf } from '../game/facing.ts';
import { VECTORS, type KeyHint } from '../game/steering.ts';
import type { View } from '../store/views/view.ts';
import { Burst } from './burst.ts';
import type { Camera } from './camera.ts';
import { Sketch } from './sketch.ts';
import { Tip } from './tip.ts';
import { Turns } from './turns.ts';

const BUMP_MS = 160;
const GHOST_EASE_MS = 60;
const AIM_OPACITY = 0.5;
const HALO_OPACITY = 0.22;

/** Everything that moves over the maze: the tip of the thread, the marker, a ghost, key hints. */
export class Markers {
  readonly sketch = new Sketch();
  /** Where the marker is, in the maze's units. */
  place?: Point;
  private tip = new Tip();
  private readonly turns = new Turns();
  private readonly burst = new Burst();
  private ghost?: Point;
  private bump?: Point;
  private bumpAge = BUMP_MS;

  get loose(): readonly number[] {
    return this.tip.loose;
  }

  /** Moves on by `elapsed` milliseconds. True while anything is still moving. */
  advance({ scene, ghost, bump, headless, leaps, run }: View, elapsed: number): boolean {
    const { board, maze, line = [] } = scene;
    const { layout } = board.grid;
    const gliding = this.tip.advance(board, elapsed);
    const acting = this.turns.advance(maze, line, leaps ? Infinity : elapsed);
    const head = headless || board.head === NO_CELL ? undefined : layout.centre(board.head);
    this.place =
      line.length > 0 ? playerAt(maze, this.turns) : (this.tip.bends().at(-1)?.[2] ?? head);

    if (bump && bump !== this.bump) this.bumpAge = 0;
    this.bump = bump;
    this.bumpAge = Math.min(BUMP_MS, this.bumpAge + elapsed);

    const target = ghost === undefined ? undefined : layout.centre(ghost);
    const lag = target && this.ghost && gap(this.ghost, target);
    const drifting = lag !== undefined && lag > 0.01;
    const share = 1 - Math.exp(-elapsed / GHOST_EASE_MS);
    this.ghost = drifting ? between(this.ghost!, target!, share) : target;
    const arriving =
      run === 'won' && (gliding || (acting && this.turns.beat < (this.turns.turn?.walk ?? 0)));
    const cheering = this.burst.advance(arriving ? 'arriving' : run, elapsed);
    return gliding || acting || cheering || drifting || this.bumpAge < BUMP_MS;
  }

  draw(view: View, theme: Theme, { scale, origin, frame }: Camera): void {
    const { sketch, place } = this;
    const { board, maze, building } = view.scene;
    const { layout } = board.grid;
    const shift = pixelShift(theme, scale);
    const onScreen = ({ x, y }: Point): Point => ({
      x: origin.x + shift + x * scale,
      y: origin.y + shift + y * scale,
    });
    const smallest = SMALLEST_RADIUS * frame.pixelRatio;
    const cssScale = scale / frame.pixelRatio;
    const radius = markerRadius(layout, cssScale) * scale;
    const screen = { left: 0, top: 0, right: frame.width, bottom: frame.height };
    const paintVisible = (box: Box, draw: (context: CanvasRenderingContext2D) => void): void => {
      const visible = intersection(box, screen);
      if (visible) sketch.paint(visible, draw);
    };
    const circle = (point: Point, look: Circle, opacity = 1): void => {
      const centre = onScreen(point);
      paintVisible(
        grow(around(centre), (look.size + (look.ring?.width ?? 0)) * radius),
        (context) => {
          context.globalAlpha = opacity;
          drawCircle(canvasSurface(context), centre, look, radius);
        },
      );
    };
    const inMaze = (context: CanvasRenderingContext2D): Surface =>
      placed(canvasSurface(context), { ...onScreen({ x: 0, y: 0 }), scale });
    sketch.clear();

    for (const [end, mark] of farEnds(view.scene, theme, cssScale))
      circle(end, { fill: theme.paper, ...mark });
    if (maze.puzzle && !building) {
      const whole = around(
        onScreen({ x: 0, y: 0 }),
        onScreen({ x: layout.width, y: layout.height }),
      );
      paintVisible(grow(whole, 2 * smallest), (context) => {
        drawPuzzle(inMaze(context), view.scene, theme, this.turns, (2.5 * smallest) / scale);
      });
    }
    const { aim } = view;
    if (aim) {
      const { left, top, right, bottom } = aim.box;
      const box = around(onScreen({ x: left, y: top }), onScreen({ x: right, y: bottom }));
      paintVisible(box, (context) => {
        context.globalAlpha = AIM_OPACITY;
        aim.draw(inMaze(context), theme);
      });
    }
    if (this.ghost) {
      circle(this.ghost, { size: 1, fill: theme.guide }, 0.3);
      circle(this.ghost, { size: 1, ring: { colour: theme.guide, width: 0.25 } });
    }
    const bends = this.tip
      .bends()
      .map(([a, b, c]): Bend => [onScreen(a), onScreen(b), onScreen(c)]);
    const thread = { colour: theme.thread, width: threadWidth(board.grid) * scale };
    if (bends.length > 0) {
      paintVisible(grow(around(...bends.flat()), thread.width), (context) =>
        canvasSurface(context).stroke(thread, (pen) => traceBends(pen, bends)),
      );
    }
    if (place) {
      const push = 0.3 * layout.inradius * Math.sin((Math.PI * this.bumpAge) / BUMP_MS);
      const { x = 0, y = 0 } = this.bump ?? {};
      const marker = { x: place.x + x * push, y: place.y + y * push };
      const look = markerOf(view.scene, theme, cssScale);
      if (look.fill) circle(marker, { ...look, size: 1.55 }, HALO_OPACITY);
      if (this.turns.turn || !isCaught(maze, this.turns.line)) circle(marker, look);
      if (view.facing !== undefined) {
        this.drawNose(onScreen(marker), angleOf(layout, board.head, view.facing), radius, theme);
      }
    }
    if (place) this.burst.draw(sketch, onScreen(place), frame.pixelRatio, theme);
    for (const hint of view.keyHints ?? []) {
      this.drawKeyHint(hint, onScreen(hintPlace(layout, board.head, hint)), 0.8 * radius, theme);
    }
    if (view.fault) {
      const { fault } = view;
      const ends = [layout.centre(fault.from), placeOfFault(board.grid, fault)].map(onScreen);
      const size = Math.max(1.2 * radius, 2.2 * smallest);
      paintVisible(grow(around(...ends), 1.5 * size), (context) =>
        drawFault(canvasSurface(context), theme, ends, size),
      );
    }
    for (const cell of [view.spotlight, view.held]) {
      if (cell === undefined) continue;
      const ring = { colour: theme.guide, width: Math.max(0.3, (2 * frame.pixelRatio) / radius) };
      circle(layout.centre(cell), { size: 1.6, ring });
    }
  }

  clear(): void {
    this.tip = new Tip();
  }

  /** A point on the marker, the way that the player faces. */
  private drawNose(centre: Point, angle: number, radius: number, theme: Theme): void {
    const { x, y } = centre;
    this.sketch.paint(grow(around(centre), 2.2 * radius), (context) =>
      canvasSurface(context).fill(theme.thread, (pen) => {
        pen.moveTo(x + 2.1 * radius * Math.cos(angle), y + 2.1 * radius * Math.sin(angle));
        pen.arc(x, y, radius, angle - 1, angle + 1);
      }),
    );
  }

  /** A key cap for each press that takes the exit, side by side. */
  private drawKeyHint(
    { keys }: KeyHint,
    { x: middle, y }: Point,
    half: number,
    theme: Theme,
  ): void {
    const [left, right] = [middle - keys.length * half, middle + keys.length * half];
    this.sketch.paint({ left, top: y - half, right, bottom: y + half }, (context) => {
      context.roundRect(left, y - half, right - left, 2 * half, 0.5 * half);
      context.fillStyle = theme.guide;
      context.fill();
      canvasSurface(context).fill(theme.paper, (pen) =>
        keys.forEach((key, index) => {
          const x = left + (2 * index + 1) * half;
          const [dx, dy] = [0.55 * half * VECTORS[key].x, 0.55 * half * VECTORS[key].y];
          const [backX, backY] = [x - 0.7 * dx, y - 0.7 * dy];
          pen.moveTo(x + dx, y + dy);
          pen.lineTo(backX - dy, backY + dx);
          pen.lineTo(backX + dy, backY - dx);
        }),
      );
    });
  }
}

/** Just beyond the door, clear of the marker. */
function hintPlace(layout: Layout, cell: number, { slot }: KeyHint): Point {
  return between(layout.centre(cell), layout.door(cell, slot), 1.8);
}

import { Container } from 'pixi.js';
import { grow, type Box, type Point } from '../core/grid/geometry.ts';
import { contains, intersection, scaleBox } from '../draw/boxes.ts';
import { canvasSurface, CLOSE_UP_FROM } from '../draw/canvas.ts';
import type { Scene } from '../draw/scene.ts';
import { traceDisc } from '../draw/surface.ts';
import type { Theme } from '../draw/themes.ts';
import { Backdrop } from './backdrop.ts';
import type { Camera } from './camera.ts';
import { Sketch } from './sketch.ts';

// In CSS pixels.
const LONGEST_SIDE = 150;
const INSET = 14;
const BORDER = 5;

/** The whole maze in a corner, with the part in view framed. Hidden while all is in view. */
export class Minimap {
  readonly container = new Container();
  private readonly card = new Sketch();
  private readonly backdrop = new Backdrop();
  private readonly signs = new Sketch();
  private scale = 1;
  private bounds?: Box;
  private border = 0;
  private cardLook = '';

  constructor() {
    this.container.addChild(this.card.container, this.backdrop.container, this.signs.container);
  }

  /** Where it lies on the screen, while it shows. */
  get box(): Box | undefined {
    const { x, y } = this.container;
    const { right = 0, bottom = 0 } = this.bounds ?? {};
    return (
      this.bounds && grow({ left: x, top: y, right: x + right, bottom: y + bottom }, this.border)
    );
  }

  /** True where painting is left for the next frame. */
  update(
    scene: Scene,
    theme: Theme,
    camera: Camera,
    head: Point | undefined,
    deadline: number,
  ): boolean {
    this.container.visible = !camera.showsAll;
    if (camera.showsAll) {
      this.clear();
      return false;
    }
    const { width, height, pixelRatio } = camera.frame;
    const { bounds, layout } = scene.board.grid;
    const side = Math.min(LONGEST_SIDE * pixelRatio, 0.28 * Math.min(width, height));
    const scale = Math.min(side / Math.max(bounds.right, bounds.bottom), CLOSE_UP_FROM - 1);
    const window = scaleBox(bounds, scale);
    const border = BORDER * pixelRatio;
    const inset = INSET * pixelRatio;
    [this.scale, this.bounds, this.border] = [scale, window, border];
    this.container.position.set(Math.round(width - window.right - inset), Math.round(inset));

    const outline = grow(window, border + pixelRatio);
    this.paintCard(window, outline, theme, pixelRatio);
    this.signs.clear();
    this.signs.paint(outline, (context) => {
      const seen = intersection(scaleBox(camera.window, scale / camera.scale), window);
      context.strokeStyle = theme.guide;
      context.lineWidth = 1.5 * pixelRatio;
      if (seen)
        context.strokeRect(seen.left, seen.top, seen.right - seen.left, seen.bottom - seen.top);
      const surface = canvasSurface(context);
      const dot = ({ x, y }: Point, colour: string): void =>
        surface.fill(colour, (pen) =>
          traceDisc(pen, { x: x * scale, y: y * scale }, 3 * pixelRatio),
        );
      for (const goal of scene.maze.goals.slice(0, 16)) dot(layout.centre(goal), theme.goal);
      if (head) dot(head, theme.thread);
    });
    return this.backdrop.update(scene, theme, { scale, window }, [], deadline);
  }

  /** The point of the maze under a place on the screen, if that place is on the minimap. */
  pointAt(place: Point): Point | undefined {
    const { box, scale, container } = this;
    if (!box || !contains(box, place)) return undefined;
    return { x: (place.x - container.x) / scale, y: (place.y - container.y) / scale };
  }

  clear(): void {
    this.bounds = undefined;
    this.backdrop.clear();
  }

  /** Only when it changes, since each painting is sent to the graphics card. */
  private paintCard(window: Box, outline: Box, theme: Theme, pixelRatio: number): void {
    const { border } = this;
    const look = [window.right, window.bottom, theme.paper, theme.trail, pixelRatio].join();
    if (look === this.cardLook) return;
    this.cardLook = look;
    this.card.clear();
    this.card.paint(outline, (context) => {
      context.roundRect(
        -border,
        -border,
        window.right + 2 * border,
        window.bottom + 2 * border,
        border,
      );
      context.fillStyle = theme.paper;
      context.fill();
      context.strokeStyle = theme.trail;
      context.lineWidth = pixelRatio;
      context.stroke();
    });
  }
}

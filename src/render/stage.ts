import type { Box, Point } from '../core/grid/geometry.ts';
import { NO_CELL } from '../core/grid/layout.ts';
import { themes } from '../draw/themes.ts';
import { least } from '../core/collections/extremes.ts';
import type { App } from '../store/app.ts';
import { reportFailure, reportMissingCode } from '../store/messages.ts';
import { themeOf } from '../store/profile.ts';
import { insideViewOf } from '../store/views/inside.ts';
import type { View, Viewport } from '../store/views/view.ts';
import { viewer } from '../store/views/views.ts';
import { Camera } from './camera.ts';
import { InsideSlot } from './inside/inside-slot.ts';
import { Pane } from './pane.ts';
import { preferredRenderer } from './renderer.ts';
import { hasRulers, RULER } from './rulers.ts';

const FRAME_MS = 1000 / 60;
/** Time a frame for painting tiles. A maze that has just appeared gets more, to appear at once. */
const PAINT_MS = 7;
const FIRST_PAINT_MS = 28;
/** In CSS pixels. */
const CAPTION_HEIGHT = 28;

/** Draws the store's views, one pane each through one camera, whenever something has changed. */
export class Stage implements Viewport {
  readonly element = document.createElement('div');
  overlay?: HTMLElement | null;
  private readonly app: App;
  private readonly viewsOf = viewer();
  private readonly kind = preferredRenderer();
  private readonly camera = new Camera();
  private readonly panes: Pane[] = [];
  private readonly inside = new InsideSlot(
    () => this.wake(),
    () => reportMissingCode(this.app),
  );
  private readonly resizes = new ResizeObserver(() => {
    // Left for the frame: a layout changed from within the observer is reported as an error.
    this.resized = true;
    this.wake();
  });
  private resized = false;
  private views: readonly View[] = [];
  private scheduled = false;
  private showedAll = true;
  private lastFrame?: number;
  /** False once the user has moved the camera, until the head moves again. */
  private following = true;
  private followed = NO_CELL;

  constructor(app: App) {
    this.app = app;
    this.element.className = 'panes';
    this.element.append(this.inside.element);
    this.resizes.observe(this.inside.element);
    this.addPane();
    app.subscribe(this.wake);
    addEventListener('resize', () => this.measure());
    this.watchDensity();
    this.wake();
  }

  get showsAll(): boolean {
    return this.camera.showsAll;
  }

  get cellSize(): number {
    return this.camera.scale / devicePixelRatio;
  }

  onZoom(listener: () => void): () => void {
    this.element.addEventListener('zoom', listener);
    return () => this.element.removeEventListener('zoom', listener);
  }

  acrossInside({ x, y }: Point): number | undefined {
    const { left, right, top, bottom, width } = this.inside.element.getBoundingClientRect();
    return x >= left && x < right && y >= top && y < bottom ? (x - left) / width : undefined;
  }

  pointAt(client: Point): Point {
    return this.camera.toMaze(this.onPane(client));
  }

  panBy({ x, y }: Point): void {
    this.camera.panBy({ x: x * devicePixelRatio, y: y * devicePixelRatio });
    this.steered();
  }

  zoomBy(factor: number, client?: Point): void {
    if (this.views.length === 0) return;
    const { width, height } = this.camera.frame;
    this.camera.zoomAt(client ? this.onPane(client) : { x: width / 2, y: height / 2 }, factor);
    if (client) this.steered();
    else this.follow();
  }

  toggleWhole(): void {
    const [view] = this.views;
    if (view)
      this.camera.open(view.scene.board.grid.bounds, this.showsAll ? focusOf(view) : undefined);
    this.follow();
  }

  jumpByMinimap(client: Point): boolean {
    const point = this.panes[0].minimap.pointAt(this.onPane(client));
    if (!point) return false;
    this.camera.moveTo(point);
    this.steered();
    return true;
  }

  private readonly wake = (): void => {
    if (!this.scheduled) requestAnimationFrame(this.drawFrame);
    this.scheduled = true;
  };

  private readonly drawFrame = (now: number): void => {
    const state = this.app.getState();
    const elapsed = state.surroundings.reducedMotion
      ? Infinity
      : now - (this.lastFrame ?? now - FRAME_MS);
    this.scheduled = false;
    const insideView = insideViewOf(state);
    this.resized ||= this.inside.shown !== Boolean(insideView);
    this.inside.present(insideView);
    this.inside.element.toggleAttribute(
      'data-touch',
      !state.usesKeys && state.mode.kind === 'play',
    );
    const fresh = this.show(this.viewsOf(state));
    const { views, panes, camera } = this;

    let moving = false;
    views.forEach((view, index) => {
      if (panes[index].markers.advance(view, elapsed)) moving = true;
    });
    if (views.length === 1 && this.keepInSight(views[0], elapsed)) moving = true;
    const theme = themes[themeOf(state)];
    if (this.inside.draw(insideView, theme, elapsed)) moving = true;
    let painting = false;
    views.forEach((view, index) => {
      const deadline = performance.now() + (fresh ? FIRST_PAINT_MS : PAINT_MS) / views.length;
      if (panes[index].draw(view, theme, camera, deadline)) painting = true;
    });

    this.lastFrame = moving || painting ? now : undefined;
    if (moving || painting) this.wake();
    const ready = this.inside.ready && panes.every((pane) => pane.ready);
    const showing = views.length > 0 || this.inside.shown;
    this.element.toggleAttribute('data-settled', !moving && !painting && showing && ready);
    if (this.showedAll !== camera.showsAll) this.element.dispatchEvent(new Event('zoom'));
    this.showedAll = camera.showsAll;
  };

  /** Gives each view a pane, and aims the camera where the maze is a new one. True if it is. */
  private show(views: readonly View[]): boolean {
    const [before] = this.views;
    const [view] = views;
    const recount = views.length !== this.views.length;
    this.views = views;
    while (this.panes.length < views.length) this.addPane();
    this.panes.forEach((pane, index) => pane.present(views[index]));
    if (!view) return false;
    const fresh = before?.serial !== view.serial || sizeOf(before) !== sizeOf(view);
    if (fresh || recount || this.resized) this.arrange();
    this.resized = false;
    this.camera.leaveRoom(hasRulers(view) ? RULER : undefined);
    if (fresh) for (const pane of this.panes) pane.clear();
    if (fresh || !before.wide !== !view.wide) {
      this.camera.open(view.scene.board.grid.bounds, view.wide ? undefined : focusOf(view));
      this.following = true;
    }
    return fresh;
  }

  private keepInSight(view: View, elapsed: number): boolean {
    const pointed = view.spotlight ?? view.fault?.to;
    const cell = pointed ?? view.scene.board.head;
    if (cell !== this.followed && !view.wide) this.following = true;
    this.followed = cell;
    if (!this.following || cell === NO_CELL) return false;
    const marker = pointed === undefined ? this.panes[0].markers.place : undefined;
    return this.camera.follow(marker ?? focusOf(view), elapsed, this.covered());
  }

  /** What floats over the maze, in device pixels. */
  private covered(): Box[] {
    const buttons = this.overlay?.getBoundingClientRect();
    const corner = buttons && this.onPane(buttons);
    const under = corner && {
      left: corner.x,
      top: corner.y,
      right: corner.x + buttons.width * devicePixelRatio,
      bottom: corner.y + buttons.height * devicePixelRatio,
    };
    return [under, this.panes[0].minimap.box].flatMap((box) => box ?? []);
  }

  private addPane(): void {
    const pane = new Pane(this.wake);
    this.panes.push(pane);
    this.element.append(pane.element);
    this.resizes.observe(pane.holder);
    pane.use(this.kind).catch((error) => reportFailure(this.app, error));
  }

  /** A window that moves to a screen of another density keeps its size, so nothing else tells. */
  private watchDensity(): void {
    const changed = (): void => {
      this.measure();
      this.watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
    });
  }

  private measure(): void {
    if (this.views.length > 0) this.arrange();
    this.wake();
  }

  /** Sets the panes in as many columns as shows their mazes largest. */
  private arrange(): void {
    const { element, views } = this;
    const { width, height } = views[0].scene.board.grid.layout;
    const scaleWith = (columns: number): number =>
      Math.min(
        element.clientWidth / columns / width,
        element.clientHeight / Math.ceil(views.length / columns) / height,
      );
    const counts = views.map((_, index) => index + 1);
    const columns = least(counts, (count) => -scaleWith(count)) ?? 1;
    element.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
    // No taller than its maze, or a pane's caption would float far above that.
    const tallest = (element.clientWidth / columns) * (height / width) + CAPTION_HEIGHT;
    element.style.gridAutoRows = views.length > 1 ? `minmax(0, ${tallest}px)` : '';
    this.camera.resize(this.panes[0].frame, focusOf(views[0]));
  }

  private steered(): void {
    this.following = false;
    this.wake();
  }

  private follow(): void {
    this.following = true;
    this.wake();
  }

  /** A place in the window, in device pixels from the corner of the pane that it is on. */
  private onPane({ x, y }: Point): Point {
    const boxes = this.panes.map(({ holder }) => holder.getBoundingClientRect());
    const under = boxes.find(
      (box) => x >= box.left && x < box.right && y >= box.top && y < box.bottom,
    );
    const { left, top } = under ?? boxes[0];
    return { x: (x - left) * devicePixelRatio, y: (y - top) * devicePixelRatio };
  }
}

/** A drawing keeps its serial when it is resized. */
function sizeOf({ scene: { maze } }: View): string {
  return `${maze.grid.plan.columns} ${maze.grid.plan.rows}`;
}

function focusOf({ scene: { board, maze }, spotlight, fault }: View): Point {
  const head = board.head === NO_CELL ? maze.start : board.head;
  return board.grid.layout.centre(spotlight ?? fault?.to ?? head);
}

import { clamp, type Point } from '../../../core/grid/geometry.ts';
import type { App } from '../../../store/app.ts';
import { reportFailure } from '../../../store/messages.ts';
import { shownPicture } from '../../../store/picture/correcting.ts';
import type { Picture } from '../../../store/picture/state.ts';
import type { PictureViewport } from '../../../store/views/view.ts';
import { paintOverlay } from './overlay.ts';

/** In CSS pixels: the room round the whole picture, for the marker of an end on its edge. */
const MARGIN = 14;
/** Zooming ends where a pixel of the picture is this large, or the picture this many times its fit. */
const LARGEST_PIXEL = 24;
const LEAST_ZOOM = 3;

/** A picture with its reading over it, on one Canvas 2D, and the camera that looks at it. */
export class PictureStage implements PictureViewport {
  readonly element = document.createElement('canvas');
  private readonly app: App;
  private readonly zoomListeners = new Set<() => void>();
  private picture?: Picture;
  private image?: ImageBitmap;
  /** How many times larger than whole the picture is, and its point in the middle of the stage. */
  private zoom = 1;
  private centre: Point = { x: 0, y: 0 };
  private frame = 0;

  constructor(app: App) {
    this.app = app;
    app.subscribe(({ mode, picture }, before) => {
      if (mode !== before.mode || picture !== before.picture) this.follow();
    });
    new ResizeObserver(() => this.paint()).observe(this.element);
    this.follow();
  }

  get showsAll(): boolean {
    return this.zoom === 1;
  }

  /** CSS pixels for each pixel of the picture. */
  get cellSize(): number {
    const { width = 1, height = 1 } = this.picture?.reading ?? {};
    const room = (side: number): number => Math.max(1, side - 2 * MARGIN);
    const { clientWidth, clientHeight } = this.element;
    return this.zoom * Math.min(room(clientWidth) / width, room(clientHeight) / height);
  }

  onZoom(listener: () => void): () => void {
    this.zoomListeners.add(listener);
    return () => this.zoomListeners.delete(listener);
  }

  acrossInside(): undefined {}

  jumpByMinimap(): boolean {
    return false;
  }

  pointAt({ x, y }: Point): Point {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return {
      x: this.centre.x + (x - left - width / 2) / this.cellSize,
      y: this.centre.y + (y - top - height / 2) / this.cellSize,
    };
  }

  panBy({ x, y }: Point): void {
    this.lookAt({ x: this.centre.x - x / this.cellSize, y: this.centre.y - y / this.cellSize });
  }

  zoomBy(factor: number, client?: Point): void {
    const { mode } = this.app.getState();
    const cursor = mode.kind === 'picture' ? mode.cursor : undefined;
    const fixed = client ? this.pointAt(client) : (cursor ?? this.centre);
    const before = this.zoom;
    const most = Math.max(LEAST_ZOOM, (LARGEST_PIXEL * before) / this.cellSize);
    this.zoom = clamp(before * factor, 1, most);
    const shrink = before / this.zoom;
    this.lookAt({
      x: fixed.x + (this.centre.x - fixed.x) * shrink,
      y: fixed.y + (this.centre.y - fixed.y) * shrink,
    });
    for (const listener of this.zoomListeners) listener();
  }

  toggleWhole(): void {
    this.zoomBy(this.showsAll ? LEAST_ZOOM : 0);
  }

  reveal({ x, y }: Point): void {
    const reach = this.reach();
    this.lookAt({
      x: clamp(this.centre.x, x - reach.x, x + reach.x),
      y: clamp(this.centre.y, y - reach.y, y + reach.y),
    });
  }

  /** How much of the picture shows on each side of the middle. */
  private reach(): Point {
    const half = (side: number): number => (side / 2 - MARGIN) / this.cellSize;
    return { x: half(this.element.clientWidth), y: half(this.element.clientHeight) };
  }

  private lookAt(centre: Point): void {
    this.centre = centre;
    this.keepInSight();
    this.repaint();
  }

  private keepInSight(): void {
    const { width = 1, height = 1 } = this.picture?.reading ?? {};
    const kept = (at: number, reach: number, side: number): number =>
      2 * reach >= side ? side / 2 : clamp(at, reach, side - reach);
    const reach = this.reach();
    this.centre = {
      x: kept(this.centre.x, reach.x, width),
      y: kept(this.centre.y, reach.y, height),
    };
  }

  private follow(): void {
    const [before, picture] = [this.picture, shownPicture(this.app.getState())];
    if (!picture) return;
    this.picture = picture;
    this.repaint();
    if (picture.id === before?.id) return;
    this.image?.close();
    this.image = undefined;
    this.zoomBy(0);
    createImageBitmap(picture.file).then(
      (image) => {
        if (this.picture?.id !== picture.id) return image.close();
        this.image = image;
        this.repaint();
      },
      (error) => reportFailure(this.app, error),
    );
  }

  private repaint(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.paint());
  }

  private paint(): void {
    const { element, image, cellSize } = this;
    const state = this.app.getState();
    if (!shownPicture(state) || !element.clientWidth) return;
    this.keepInSight();
    element.width = Math.round(element.clientWidth * devicePixelRatio);
    element.height = Math.round(element.clientHeight * devicePixelRatio);
    element.toggleAttribute('data-painted', image !== undefined);
    if (!image) return;
    const context = element.getContext('2d')!;
    context.translate(element.width / 2, element.height / 2);
    context.scale(cellSize * devicePixelRatio, cellSize * devicePixelRatio);
    context.translate(-this.centre.x, -this.centre.y);
    paintOverlay(context, image, state, 1 / cellSize);
  }
}

import { clamp, grow, type Box, type Point } from '../core/grid/geometry.ts';
import { contains } from '../draw/boxes.ts';
import { crispScale } from '../draw/canvas.ts';

// Sizes of a cell, in CSS pixels.
const SMALLEST_READABLE = 11;
const COMFORTABLE = 28;
const LARGEST_FITTED = 88;
const LARGEST = 160;

const MARGIN = 6;
const CLEARANCE = 16;
/** The share of the view, around its centre, in which a followed cell moves freely. */
const SLACK = 0.3;
const EASE_MS = 110;

export interface Frame {
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** Which part of a maze is in view. Screen measures are in device pixels. */
export class Camera {
  frame: Frame = { width: 1, height: 1, pixelRatio: 1 };
  /** In CSS pixels, round a maze that is shown whole. */
  private margin = MARGIN;
  private bounds: Box = { left: 0, top: 0, right: 1, bottom: 1 };
  private centre: Point = { x: 0, y: 0 };
  private zoom = 1;

  /** Pixels to the maze's unit. */
  get scale(): number {
    return crispScale(this.zoom);
  }

  /** Where the maze's top left corner lies on the screen, on a whole pixel. */
  get origin(): Point {
    return {
      x: Math.round(this.frame.width / 2 - this.centre.x * this.scale),
      y: Math.round(this.frame.height / 2 - this.centre.y * this.scale),
    };
  }

  /** What is on the screen, in pixels from the maze's corner. */
  get window(): Box {
    const { x, y } = this.origin;
    return { left: -x, top: -y, right: this.frame.width - x, bottom: this.frame.height - y };
  }

  get showsAll(): boolean {
    return this.scale <= this.fitting;
  }

  private get fitting(): number {
    const { width, height, pixelRatio } = this.frame;
    const margin = 2 * this.margin * pixelRatio;
    const across = Math.max(1, width - margin) / (this.bounds.right + 0.15);
    const down = Math.max(1, height - margin) / (this.bounds.bottom + 0.15);
    // On a projector, cells grow with the screen.
    return Math.min(
      across,
      down,
      Math.max(LARGEST_FITTED * pixelRatio, Math.min(height / 7, LARGEST * pixelRatio)),
    );
  }

  /** Shows the whole maze or, where its cells would be too small to read, the part at `focus`. */
  open(bounds: Box, focus?: Point): void {
    this.bounds = bounds;
    const { pixelRatio } = this.frame;
    const tooSmall = focus && this.fitting < SMALLEST_READABLE * pixelRatio;
    this.zoom = tooSmall ? COMFORTABLE * pixelRatio : this.fitting;
    this.moveTo(focus ?? this.centre);
  }

  /** Leaves so many CSS pixels round the maze, or else the usual few. */
  leaveRoom(margin = MARGIN): void {
    if (margin === this.margin) return;
    const { showsAll } = this;
    this.margin = margin;
    if (showsAll) this.zoom = this.fitting;
  }

  /** A `focus` that is in view stays as far across and down it. Otherwise the centre does. */
  resize(frame: Frame, focus = this.centre): void {
    const { showsAll, centre, scale, frame: before } = this;
    const { x, y } = contains(this.window, { x: focus.x * scale, y: focus.y * scale })
      ? focus
      : centre;
    this.zoom *= frame.pixelRatio / this.frame.pixelRatio;
    this.frame = frame;
    this.zoom = showsAll ? this.fitting : Math.max(this.zoom, this.fitting);
    const shrunk = scale / this.scale;
    this.moveTo({
      x: x + ((centre.x - x) * shrunk * frame.width) / before.width,
      y: y + ((centre.y - y) * shrunk * frame.height) / before.height,
    });
  }

  toMaze({ x, y }: Point): Point {
    const { origin, scale } = this;
    return { x: (x - origin.x) / scale, y: (y - origin.y) / scale };
  }

  moveTo({ x, y }: Point): void {
    const { width, height, pixelRatio } = this.frame;
    const within = (wanted: number, extent: number, pixels: number): number => {
      const half = (pixels / 2 - 2 * MARGIN * pixelRatio) / this.scale;
      return this.showsAll || 2 * half >= extent ? extent / 2 : clamp(wanted, half, extent - half);
    };
    this.centre = {
      x: within(x, this.bounds.right, width),
      y: within(y, this.bounds.bottom, height),
    };
  }

  panBy({ x, y }: Point): void {
    this.moveTo({ x: this.centre.x - x / this.scale, y: this.centre.y - y / this.scale });
  }

  /** Zooms, keeping what is at a place on the screen where it is. */
  zoomAt(place: Point, factor: number): void {
    const { width, height, pixelRatio } = this.frame;
    const before = this.scale;
    this.zoom = clamp(this.zoom * factor, this.fitting, LARGEST * pixelRatio);
    const drift = 1 / before - 1 / this.scale;
    this.moveTo({
      x: this.centre.x + (place.x - width / 2) * drift,
      y: this.centre.y + (place.y - height / 2) * drift,
    });
  }

  /**
   * Eases towards keeping a point near the middle, and out from under the `covered` parts of the
   * screen. True while there is further to go.
   */
  follow(point: Point, elapsed: number, covered: readonly Box[] = []): boolean {
    const { centre, scale, frame } = this;
    const slackX = (SLACK * frame.width) / 2 / scale;
    const slackY = (SLACK * frame.height) / 2 / scale;
    this.moveTo({
      x: clamp(centre.x, point.x - slackX, point.x + slackX),
      y: clamp(centre.y, point.y - slackY, point.y + slackY),
    });
    for (const box of covered) this.uncover(point, box);
    const [dx, dy] = [this.centre.x - centre.x, this.centre.y - centre.y];
    const pixels = Math.hypot(dx, dy) * scale;
    // A long way is a cut, not a flight: nothing could be read on the way.
    if (pixels < 0.5 || pixels > 2 * Math.max(frame.width, frame.height)) return false;
    const share = 1 - Math.exp(-elapsed / EASE_MS);
    this.centre = { x: centre.x + dx * share, y: centre.y + dy * share };
    return true;
  }

  /** Slides the maze up or down, past its edge if need be, until a point's cell is clear of a box. */
  private uncover(point: Point, covered: Box): void {
    const { origin, scale, frame, centre } = this;
    const box = grow(covered, Math.max(scale, CLEARANCE * frame.pixelRatio));
    const place = { x: origin.x + point.x * scale, y: origin.y + point.y * scale };
    if (!contains(box, place)) return;
    const edge = box.top + box.bottom < frame.height ? box.bottom : box.top;
    this.centre = { x: centre.x, y: point.y - (edge - frame.height / 2) / scale };
  }
}

import { CanvasSource, Sprite, Texture } from 'pixi.js';
import type { Box } from '../core/grid/geometry.ts';
import { intersection, union } from '../draw/boxes.ts';
import { CLOSE_UP_FROM, paint, type Painting } from '../draw/canvas.ts';

// The most cells in one go of painting: about a millisecond or two of work.
const CLOSE_UP_CELLS = 700;
const OVERVIEW_CELLS = 300_000;
const OVERVIEW_PIXELS = 20_000;

/** A canvas that holds a piece of a scene and repaints only what was damaged. */
export class Tile {
  readonly sprite: Sprite;
  /** In pixels from the maze's corner. */
  area: Box;
  /** False until every pixel has been painted once. */
  whole = false;
  /** When it was last painted on. */
  repaired = 0;
  private readonly context: CanvasRenderingContext2D;
  private damaged?: Box;
  /** What is left of the damage in hand. New damage waits, so that no part is put off for ever. */
  private working?: Box;

  constructor(area: Box) {
    const canvas = document.createElement('canvas');
    canvas.width = area.right - area.left;
    canvas.height = area.bottom - area.top;
    // Kept in main memory: tiles are small, and a lost GPU must not blank them.
    this.context = canvas.getContext('2d', { willReadFrequently: true })!;
    this.sprite = new Sprite(new Texture({ source: new CanvasSource({ resource: canvas }) }));
    this.area = area;
    this.reuse(area);
  }

  /** How many pixels wait to be painted. */
  get backlog(): number {
    const box = this.working ?? this.damaged;
    return box ? (box.right - box.left) * (box.bottom - box.top) : 0;
  }

  /** Makes this the tile of another area of the same size. */
  reuse(area: Box): void {
    this.area = this.damaged = area;
    this.working = undefined;
    this.whole = false;
    this.context.clearRect(0, 0, area.right - area.left, area.bottom - area.top);
    this.sprite.position.set(area.left, area.top);
    // Until it is painted on, it need be neither sent to the graphics card nor drawn.
    this.sprite.visible = false;
  }

  /** Blending pixels is only of use while they are stretched, and is slow in software. */
  smooth(stretched: boolean): void {
    const { style } = this.sprite.texture.source;
    const scaleMode = stretched ? 'linear' : 'nearest';
    if (style.scaleMode === scaleMode) return;
    style.scaleMode = scaleMode;
    style.update();
  }

  damage(box: Box = this.area): void {
    const part = intersection(box, this.area);
    if (part) this.damaged = union(this.damaged, part);
  }

  /** Paints strips of the damage, at least one, until it is mended or the deadline has passed. */
  repair(painting: Painting, deadline: number): void {
    if (this.backlog === 0) return;
    const { scale } = painting;
    const pixels =
      scale < CLOSE_UP_FROM
        ? Math.min(OVERVIEW_PIXELS, OVERVIEW_CELLS * scale * scale)
        : CLOSE_UP_CELLS * scale * scale;
    do {
      if (!this.working) [this.working, this.damaged] = [this.damaged, undefined];
      const box = this.working!;
      const bottom = Math.min(box.bottom, box.top + Math.ceil(pixels / (box.right - box.left)));
      paint(this.context, painting, { ...box, bottom }, this.area);
      this.working = bottom < box.bottom ? { ...box, top: bottom } : undefined;
      this.whole ||= !this.working;
    } while (this.backlog > 0 && performance.now() < deadline);
    this.repaired = performance.now();
    this.sprite.visible = true;
    this.sprite.texture.source.update();
  }

  destroy(): void {
    this.sprite.destroy({ texture: true, textureSource: true });
  }
}

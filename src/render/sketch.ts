import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import type { Box } from '../core/grid/geometry.ts';
import { roundOut } from '../draw/boxes.ts';

/** A canvas's sides are multiples of this, so that a moving shape seldom resizes its own. */
const GRAIN = 32;

/**
 * Shapes over the tiles, each painted on a small canvas of its own, so that a frame costs only the
 * pixels of their boxes. Pixi's `Graphics` would do the same for 28 kB more of script.
 */
export class Sketch {
  readonly container = new Container<Sprite>();
  private used = 0;

  /** Hides all that was painted. The canvases stay, for what is painted next. */
  clear(): void {
    this.used = 0;
    for (const sprite of this.container.children) sprite.visible = false;
  }

  /**
   * Paints over what was painted before. `box` must hold all that `draw` draws, and be no larger
   * than the screen. Both are in the container's pixels.
   */
  paint(box: Box, draw: (context: CanvasRenderingContext2D) => void): void {
    const { left, top, right, bottom } = roundOut(box);
    const sprite = this.container.children[this.used++] ?? this.container.addChild(blank());
    const source = sprite.texture.source as CanvasSource;
    const side = (length: number): number => GRAIN * Math.max(1, Math.ceil(length / GRAIN));
    source.resize(side(right - left), side(bottom - top));
    const context = source.context2D;
    context.clearRect(0, 0, source.width, source.height);
    context.save();
    context.translate(-left, -top);
    context.beginPath();
    draw(context);
    context.restore();
    source.update();
    sprite.position.set(left, top);
    sprite.visible = true;
  }
}

function blank(): Sprite {
  const canvas = document.createElement('canvas');
  // Kept in main memory, as tiles are. Only the first call's options count.
  canvas.getContext('2d', { willReadFrequently: true });
  const source = new CanvasSource({ resource: canvas, scaleMode: 'nearest' });
  return new Sprite(new Texture({ source, dynamic: true }));
}

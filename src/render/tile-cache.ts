import { Container } from 'pixi.js';
import { grow, type Box } from '../core/grid/geometry.ts';
import { intersection, scaleBox } from '../draw/boxes.ts';
import type { Painting } from '../draw/canvas.ts';
import { OVERHANG } from '../draw/close-up.ts';
import { Tile } from './tile.ts';

const SIDE = 256;
/** Tiles kept for reuse beyond those in view. */
const MOST_SPARE = 48;

/** The tiles of a scene at one scale: only those in view, so cost does not grow with the maze. */
export class TileCache {
  readonly container = new Container();
  scale = 1;
  private readonly shown = new Map<number, Tile>();
  private readonly spare: Tile[] = [];

  /** True where no pixel in view is still blank. */
  get whole(): boolean {
    return [...this.shown.values()].every((tile) => tile.whole);
  }

  get mended(): boolean {
    return [...this.shown.values()].every((tile) => tile.backlog === 0);
  }

  clear(): void {
    for (const key of this.shown.keys()) this.retire(key);
  }

  /** Makes sure of a tile for every part of a maze's `bounds` that lies in a `window` of pixels. */
  cover(window: Box, bounds: Box): void {
    const area = intersection(window, grow(scaleBox(grow(bounds, OVERHANG), this.scale), 2));
    for (const [key, tile] of this.shown) {
      if (!area || !intersection(tile.area, area)) this.retire(key);
    }
    if (!area) return;
    eachPlace(area, (key, left, top) => {
      if (this.shown.has(key)) return;
      const place = { left, top, right: left + SIDE, bottom: top + SIDE };
      const tile = this.spare.pop() ?? new Tile(place);
      tile.reuse(place);
      this.shown.set(key, tile);
      this.container.addChild(tile.sprite);
    });
  }

  /** Shows the tiles at a scale that may not be their own. */
  showAt(scale: number): void {
    this.container.scale.set(scale / this.scale);
    for (const tile of this.shown.values()) tile.smooth(scale !== this.scale);
  }

  /** Notes that a box of pixels, or everything, must be painted again. */
  damage(box?: Box): void {
    if (box) eachPlace(box, (key) => this.shown.get(key)?.damage(box));
    else for (const tile of this.shown.values()) tile.damage();
  }

  repair(painting: Painting, deadline: number): void {
    const waiting = [...this.shown.values()].filter((tile) => tile.backlog > 0);
    // Small damage first: it is the player's last move. Then whatever has waited longest.
    const isSmall = (tile: Tile): number => Number(tile.backlog < (SIDE * SIDE) / 2);
    waiting.sort((one, other) => isSmall(other) - isSmall(one) || one.repaired - other.repaired);
    for (const tile of waiting) {
      tile.repair(painting, deadline);
      if (performance.now() > deadline) return;
    }
  }

  private retire(key: number): void {
    const tile = this.shown.get(key)!;
    this.shown.delete(key);
    this.container.removeChild(tile.sprite);
    if (this.spare.length < MOST_SPARE) this.spare.push(tile);
    else tile.destroy();
  }
}

function eachPlace(box: Box, visit: (key: number, left: number, top: number) => void): void {
  for (let row = Math.floor(box.top / SIDE); row * SIDE < box.bottom; row++) {
    for (let column = Math.floor(box.left / SIDE); column * SIDE < box.right; column++) {
      visit(row * 0x8000 + column, column * SIDE, row * SIDE);
    }
  }
}

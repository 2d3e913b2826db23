import { Container } from 'pixi.js';
import { grow, type Box } from '../core/grid/geometry.ts';
import type { Layout } from '../core/grid/layout.ts';
import { roundOut, scaleBox, union } from '../draw/boxes.ts';
import { reachOfChange } from '../draw/canvas.ts';
import { sameScene, type Scene } from '../draw/scene.ts';
import type { Theme } from '../draw/themes.ts';
import { TileCache } from './tile-cache.ts';

/** While a zoom goes on, the old tiles are stretched, up to this factor. */
const MOST_STRETCH = 2;
/** Shrunk by more than this, they are a speck that is not worth drawing. */
const MOST_SHRINK = 32;
const ZOOM_REST_MS = 120;

/** The part of a scene to show: a scale, and a window in pixels from the maze's corner. */
export interface Sight {
  readonly scale: number;
  readonly window: Box;
}

/** Keeps the still parts of a scene painted: floors, walls, marks and the laid thread. */
export class Backdrop {
  readonly container = new Container();
  private current = new TileCache();
  /** The tiles from before a zoom, shown underneath until the new ones are whole. */
  private stale = new TileCache();
  private scene?: Scene;
  private theme?: Theme;
  private revision = 0;
  private loose: readonly number[] = [];
  private wantedScale = 0;
  private zoomedAt = 0;

  /** Brings the tiles up to date as far as the deadline allows. True where work is left. */
  update(
    scene: Scene,
    theme: Theme,
    { scale, window }: Sight,
    loose: readonly number[],
    deadline: number,
  ): boolean {
    const { grid } = scene.board;
    if (!this.scene) this.current.scale = this.wantedScale = scale;
    this.rescale(scale);
    const { current, stale } = this;
    this.noteChanges(scene, theme, loose);
    current.cover(scaleBox(window, current.scale / scale), grid.bounds);
    current.repair(
      { scene, theme, scale: current.scale, pixelRatio: devicePixelRatio, loose },
      deadline,
    );
    if (current.whole || stale.scale > MOST_SHRINK * scale) stale.clear();
    for (const tiles of [stale, current]) {
      tiles.showAt(scale);
      if (!tiles.container.parent) this.container.addChild(tiles.container);
    }
    return !current.mended || current.scale !== scale;
  }

  /** Forgets the scene, so that nothing of it shows under the next. */
  clear(): void {
    this.scene = undefined;
    this.current.clear();
    this.stale.clear();
  }

  private rescale(scale: number): void {
    const now = performance.now();
    const zooming = now - this.zoomedAt < ZOOM_REST_MS;
    if (scale !== this.wantedScale) [this.wantedScale, this.zoomedAt] = [scale, now];
    const stretch = Math.max(scale / this.current.scale, this.current.scale / scale);
    if (stretch === 1 || (zooming && stretch < MOST_STRETCH)) return;
    if (this.current.whole) [this.stale, this.current] = [this.current, this.stale];
    this.current.clear();
    this.current.scale = scale;
    this.container.removeChildren();
  }

  private noteChanges(scene: Scene, theme: Theme, loose: readonly number[]): void {
    const { board } = scene;
    const damage = new Damage(this.current, board.grid.layout);
    const sameLook = this.scene && sameScene(this.scene, scene) && this.theme === theme;
    if (!sameLook || !board.changedSince(this.revision, damage.add)) this.current.damage();
    if (loose.join() !== this.loose.join()) [...this.loose, ...loose].forEach(damage.add);
    damage.flush();
    this.scene = scene;
    this.theme = theme;
    this.revision = board.revision;
    this.loose = loose;
  }
}

/** Gathers changed cells into boxes. Most come next to the one before, and share its box. */
class Damage {
  private readonly tiles: TileCache;
  private readonly layout: Layout;
  private box?: Box;

  constructor(tiles: TileCache, layout: Layout) {
    this.tiles = tiles;
    this.layout = layout;
  }

  readonly add = (cell: number): void => {
    const { scale } = this.tiles;
    const { x, y } = this.layout.centre(cell);
    const { box } = this;
    const near = 16 / scale;
    if (box && Math.max(Math.abs(x - box.left), Math.abs(y - box.top)) > near) this.flush();
    this.box = union(this.box, { left: x, top: y, right: x, bottom: y });
  };

  flush(): void {
    const { scale } = this.tiles;
    if (!this.box) return;
    this.tiles.damage(roundOut(scaleBox(grow(this.box, reachOfChange(scale)), scale)));
    this.box = undefined;
  }
}

import type { Fault } from '../../draw/fault.ts';
import type { Scene } from '../../draw/scene.ts';
import type { Point } from '../../core/grid/geometry.ts';
import type { KeyHint } from '../../game/steering.ts';

/** What one pane of the stage shows: a scene, and the things that move over it. */
export interface View {
  readonly scene: Scene;
  /** The camera starts afresh when this changes. */
  readonly serial: number;
  /** Names the pane where there are several. */
  readonly caption?: string;
  /** Show the whole maze, however small its cells, rather than follow the head. */
  readonly wide?: boolean;
  /** Leave the marker out: the work is done. */
  readonly headless?: boolean;
  /** A puzzle's line leaps from one state to another, so it is not acted out. */
  readonly leaps?: boolean;
  /** Where the player's own run stands. A change to `won` is celebrated. */
  readonly run?: 'playing' | 'won';
  /** A cell to ring and keep in sight: a list entry under the pointer, the editor's cursor. */
  readonly spotlight?: number;
  /** The first bad step of a student's answer. */
  readonly fault?: Fault;
  /** The cell where a ghost is. */
  readonly ghost?: number;
  /** Which keys take which exits of the head. */
  readonly keyHints?: readonly KeyHint[];
  /** The side that the head faces, beside the view from inside. */
  readonly facing?: number;
  /** A new value makes the marker bump in that direction. */
  readonly bump?: Point;
}

/** The maze as it is seen from the head of a scene. Without a facing, it looks the way it goes. */
export type InsideView = Pick<View, 'scene' | 'ghost' | 'bump' | 'facing'>;

/** How much one press of a key or a button zooms. */
export const ZOOM_STEP = 1.5;

/** The stage, as input and the panels see it. Places and distances on the screen are in CSS pixels. */
export interface Viewport {
  readonly element: HTMLElement;
  readonly showsAll: boolean;
  readonly cellSize: number;
  /** Buttons that float over the stage, which the camera keeps the marker clear of. */
  overlay?: HTMLElement | null;
  /** Calls back whenever `showsAll` has changed, until the result is called. */
  onZoom(listener: () => void): () => void;
  /** How far across the view from inside a place in the window is, from 0 to 1, if it is on that. */
  acrossInside(client: Point): number | undefined;
  /** The point of the maze under a place in the window. */
  pointAt(client: Point): Point;
  panBy(distance: Point): void;
  /** Zooms around a place in the window or, without one, on the marker. */
  zoomBy(factor: number, client?: Point): void;
  /** Switches between the whole maze and a readable part of it. */
  toggleWhole(): void;
  /** Looks at the part of the maze that a place on the minimap stands for. False if off it. */
  jumpByMinimap(client: Point): boolean;
}

/** The stage of a picture, whose pixels are its cells. */
export interface PictureViewport extends Viewport {
  /** Pans as little as brings a point into sight. */
  reveal(point: Point): void;
}

// What reading a picture takes and gives. Every point is in pixels of the upright picture.
import type { Point } from '../../../core/grid/geometry.ts';
import type { Maze } from '../../../core/maze.ts';
import type { Phrase } from '../../../messages/phrase.ts';
import type { Mask } from '../../masks/mask.ts';

/** A decoded, upright picture, as `ImageData` holds one: red, green, blue and alpha, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A line that someone drew on the picture, to close a leak or to erase a smudge. */
export interface Touch {
  readonly makes: 'wall' | 'floor';
  readonly points: readonly Point[];
  readonly radius: number;
}

/** What someone who sees the picture says of it. */
export interface Corrections {
  readonly from?: Point;
  readonly to?: Point;
  readonly touches?: readonly Touch[];
}

/** A byte for each dot of the picture, which may be coarser or finer than its pixels. */
export interface Bitmap extends Mask {
  /** Pixels a dot. */
  readonly scale: number;
}

/** A projective map as a 3×3 matrix, row by row. */
export type Projection = readonly number[];

export interface PictureReading {
  readonly width: number;
  readonly height: number;
  /** 1 where a wall of the maze was seen. */
  readonly walls: Bitmap;
  /** For a maze of square cells or tiles: that maze, and the map from its units to pixels. */
  readonly ruled?: { readonly maze: Maze; readonly projection: Projection };
  /** True where that map is exact, as no paper is bent. */
  readonly isFlat?: boolean;
  /** Absent where the picture does not tell, and someone has to. */
  readonly from?: Point;
  readonly to?: Point;
  /** Along the middle of the corridors. Null where an end is absent, or no way joins the two. */
  readonly route: readonly Point[] | null;
  /** For a maze that is not ruled: when a flood from the start reaches each dot, 1 to 255, or 0. */
  readonly flood?: Bitmap;
  /** What the picture left open and Clew decided. */
  readonly notes: readonly Phrase[];
  /** Why the reading may be wrong. While there is a doubt, it is a proposal and no answer. */
  readonly doubts: readonly Phrase[];
}

import type { Point } from '../../core/grid/geometry.ts';
import type { Corrections, PictureReading } from '../../formats/read/picture/reading.ts';
import type { PictureFile } from '../../worker/picture/decoded.ts';
import type { Tab } from '../mode.ts';

export type { Corrections };
export type End = 'from' | 'to';

export const PICTURE_TOOLS = ['look', 'from', 'to', 'wall', 'floor'] as const;
export type PictureTool = (typeof PICTURE_TOOLS)[number];

/** The last picture that was opened. It stays until the next, so that Back can lead to it. */
export interface Picture extends PictureFile {
  /** The tab that closing it leads back to. */
  readonly tab: Tab;
  /** The corrections after each change. `reading` is true of the last. */
  readonly changes: readonly Corrections[];
  readonly reading: PictureReading;
  readonly tool: PictureTool;
  readonly showsWalls: boolean;
  readonly showsRoute: boolean;
  /** True once the route has been shown or saved, which is help with the maze that it becomes. */
  readonly helped?: boolean;
}

export interface PictureMode {
  readonly kind: 'picture';
  /** The changes that are being read. */
  readonly unread?: readonly Corrections[];
  /** The stroke or the end in hand. */
  readonly draft?: Corrections;
  /** The point that the keys work on. */
  readonly cursor?: Point;
  /** While Solve runs: how far its search has spread, and then its thread, from 0 to 1. */
  readonly solving?: { readonly search: number; readonly thread: number };
}

import type { GridPlan } from '../../core/grid/grid.ts';
import type { Scene } from '../../draw/scene.ts';
import type { OwnMaze } from '../../formats/save/own-maze.ts';
import type { MazeRecord } from '../../formats/save/record.ts';
import type { ViewId } from '../../game/views.ts';
import type { Phrase } from '../../messages/phrase.ts';
import type { KeptPicture } from '../picture/keeping.ts';

/** A maze of the player's own, a corrected picture, or another maze with a run in progress. */
export interface MineItem {
  readonly id: string;
  readonly title: string | Phrase;
  readonly plan?: GridPlan;
  /** When it was last used, in milliseconds since 1970. */
  readonly used: number;
  /** What opens it. */
  readonly link: string;
  readonly key: string;
  readonly record: MazeRecord;
  /** The view of its run; absent for the map. */
  readonly view?: ViewId;
  readonly own?: OwnMaze;
  readonly picture?: KeptPicture;
  /** Once it is deleted: what Undo stores again of an own maze. */
  readonly deleted?: { readonly data?: unknown };
}

export interface Mine {
  /** Own mazes first, and the latest first. */
  readonly items: readonly MineItem[];
  /** How many items are listed, of each kind. */
  readonly shown: number;
  /** By `pictureId`. Null where there can be none. */
  readonly pictures: ReadonlyMap<string, Scene | null>;
}

export function pictureId({ id, own, record }: MineItem): string {
  return [id, own?.digest, record.run?.changed].join();
}

/** The items that are listed: own mazes and pictures, and runs on others. */
export function listed({ items, shown }: Mine): { own: MineItem[]; runs: MineItem[] } {
  return {
    own: items.filter(({ own, picture }) => own ?? picture).slice(0, shown),
    runs: items.filter(({ own, picture }) => !own && !picture).slice(0, shown),
  };
}

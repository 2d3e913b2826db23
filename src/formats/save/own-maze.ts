import * as v from 'valibot';
import type { Maze } from '../../core/maze.ts';
import { shapes } from '../../core/grid/shapes.ts';
import { idsOf } from '../../core/options.ts';
import type { Sliced } from '../../core/slices.ts';
import { say } from '../../messages/phrase.ts';
import { slicedChecksum } from '../encoding/checksum.ts';
import { count, readVersioned, writeVersioned, type Described } from '../encoding/versioned.ts';
import { encodeMaze } from '../maze/codec.ts';

/** What the list of a player's own mazes knows of one, without loading it. */
export type OwnMaze = Described<typeof ownMaze>;

const ownMaze = v.object({
  id: v.string(),
  name: v.string(),
  /** When it was last opened or changed, in milliseconds since 1970. */
  used: count,
  /** The key of its record. */
  key: v.string(),
  /** Tells apart any two mazes, even those whose differences do not matter to a run. */
  digest: v.string(),
  shape: v.picklist(idsOf(shapes)),
  columns: count,
  rows: count,
  /** True for one that the player drew, whose way is no secret from them. */
  drawn: v.optional(v.boolean()),
});

const OWN_MAZE = { format: 'clew-own-maze', name: say.documents.ownMaze(), versions: [ownMaze] };

export function writeOwnMaze(own: OwnMaze): string {
  return writeVersioned(OWN_MAZE, own);
}

/** @throws InputError where the text is unreadable or from a newer version. */
export function readOwnMaze(text: string): OwnMaze {
  return readVersioned(OWN_MAZE, text);
}

/** The part of an entry that follows from the maze and its key. */
export function* describeOwn(
  maze: Maze,
  key: string,
): Sliced<Omit<OwnMaze, 'id' | 'name' | 'used'>> {
  const { shape, columns, rows, solid, layers } = encodeMaze(maze);
  const sum = yield* slicedChecksum(...Object.values(layers), Uint8Array.of(solid ? 1 : 0));
  return { key, digest: `${key} ${sum}`, shape, columns, rows };
}

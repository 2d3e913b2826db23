import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { encodeMaze } from '../../formats/maze/codec.ts';
import { readStoredMaze } from '../../formats/maze/stored.ts';
import { unlessRefused } from '../../formats/refusals.ts';
import { mazeKey } from '../../formats/save/key.ts';
import {
  describeOwn,
  readOwnMaze,
  writeOwnMaze,
  type OwnMaze,
} from '../../formats/save/own-maze.ts';
import { say } from '../../messages/phrase.ts';
import type { Write } from '../../platform/platform.ts';
import type { App } from '../app.ts';
import { textOf } from '../language.ts';
import { betweenFrames } from '../between-frames.ts';
import { announce } from './news.ts';
import { withRoom } from './records.ts';

// A maze of the player's own is two values: the maze, and its small entry in the list.
const MAZE = 'maze.';
const ENTRY = 'own.';

export const LONGEST_NAME = 80;

/** What to store of one maze. Without `data`, the maze itself stays as it is. */
export interface OwnChange {
  readonly entry: OwnMaze;
  readonly data?: unknown;
}

export function freshId({ platform }: App): string {
  return platform.device.random().toString(36).slice(2);
}

export async function entryFor(
  app: App,
  maze: Maze,
  name: string,
  key = mazeKey(maze),
): Promise<OwnMaze> {
  const used = app.platform.clock.date();
  const described = await betweenFrames(app, describeOwn(maze, key));
  return { id: freshId(app), name: tidyName(name), used, ...described };
}

export function tidyName(typed: string): string {
  return Array.from(typed.replace(/\s+/g, ' ').trim()).slice(0, LONGEST_NAME).join('');
}

/** The latest first. */
export async function ownEntries(app: App): Promise<OwnMaze[]> {
  const stored = await app.platform.storage.database.entries(ENTRY);
  return stored.flatMap(([, text]) => parse(text) ?? []).sort((a, b) => b.used - a.used);
}

export async function ownEntry(app: App, id: string): Promise<OwnMaze | undefined> {
  return parse(await app.platform.storage.database.get(ENTRY + id));
}

/** The maze as the database holds it, which `readStoredMaze` reads. */
export function ownData(app: App, id: string): Promise<unknown> {
  return app.platform.storage.database.get(MAZE + id);
}

/** @throws InputError where this browser has no such maze, or cannot read it. */
export async function loadOwn(app: App, id: string): Promise<{ maze: Maze; entry: OwnMaze }> {
  const [data, listed] = await Promise.all([ownData(app, id), ownEntry(app, id)]);
  if (data === undefined) {
    throw new InputError(say.stored.missingKept());
  }
  const maze = readStoredMaze(data);
  if (listed) return { maze, entry: listed };
  const entry = { ...(await entryFor(app, maze, await textOf(app, say.mazes.earlier()))), id };
  await changeOwn(app, id, () => ({ entry, data: encodeMaze(maze) })).catch(() => {});
  return { maze, entry };
}

/** Gives an entry to each maze that has none, as those of the first release. */
export async function listUnlisted(app: App): Promise<void> {
  const listed = new Set((await ownEntries(app)).map(({ id }) => MAZE + id));
  for (const name of await app.platform.storage.database.names(MAZE)) {
    // One that cannot be read stays as it is, and its link says why.
    if (!listed.has(name)) await loadOwn(app, name.slice(MAZE.length)).catch(() => {});
  }
}

/**
 * Stores what `change` makes of an entry, in one step that no other tab can come between.
 * @throws where the database is full or blocked.
 */
export async function changeOwn(
  app: App,
  id: string,
  change: (stored: OwnMaze | undefined) => OwnChange | 'delete' | undefined,
): Promise<void> {
  const { storage, device } = app.platform;
  const writesFor = ([text]: unknown[]): Write[] => {
    const changed = change(parse(text));
    if (changed === 'delete') return [MAZE, ENTRY].map((kind) => [kind + id, undefined]);
    if (!changed) return [];
    const { entry, data } = changed;
    const listing: Write = [ENTRY + entry.id, writeOwnMaze(entry)];
    return data === undefined ? [listing] : [listing, [MAZE + entry.id, data]];
  };
  const writing = withRoom(app, () => storage.database.update([ENTRY + id], writesFor));
  // Leaving the page would abort the write.
  device.holdPage(writing);
  await writing;
  storage.askToLast();
  announce(app, { of: 'mine' });
}

/** An entry that cannot be read counts as missing, and is made again from its maze. */
function parse(text: unknown): OwnMaze | undefined {
  return typeof text === 'string' ? unlessRefused(() => readOwnMaze(text)) : undefined;
}

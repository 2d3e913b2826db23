import type { Maze } from '../../core/maze.ts';
import type { LinkParts } from '../../formats/link.ts';
import { encodeMaze } from '../../formats/maze/codec.ts';
import { packMaze, unpackMaze } from '../../formats/maze/packed.ts';
import type { OwnMaze } from '../../formats/save/own-maze.ts';
import { isPhrase, say, type Phrase } from '../../messages/phrase.ts';
import { updateCurrent, type App } from '../app.ts';
import { textOf } from '../language.ts';
import { lessonOfField } from '../learn/ready-lessons.ts';
import { showError } from '../messages.ts';
import type { Source } from '../state.ts';
import { changeOwn, entryFor, loadOwn, ownEntries, ownEntry } from '../storage/own-mazes.ts';

/** Longer links get cut off on their way. */
const LONGEST_PACKED = 8000;
/** A larger maze hardly ever fits a link, and packing it would hold up the page. */
const MOST_PACKED_CELLS = 300 * 300;

/** A maze is either kept already, or is new and may have been drawn here. */
interface Origin {
  readonly entry?: OwnMaze;
  readonly drawn?: boolean;
}

/** Keeps one maze under Mine through all its edits in this tab, one write after another. */
export class Keeper {
  /** The entry as this tab last wrote or read it. */
  entry?: OwnMaze;
  /** How it stands with the last edit, until that is stored. */
  unsaved?: 'saving' | 'failed';
  private readonly app: App;
  private readonly name: string | Phrase;
  private readonly drawn?: boolean;
  private queue: Promise<void> = Promise.resolve();
  private saves = 0;

  constructor(app: App, name: string | Phrase, { entry, drawn }: Origin = {}) {
    this.app = app;
    this.name = name;
    this.entry = entry;
    this.drawn = drawn;
  }

  /** Keeps a maze that has just been opened, unless the very same one is kept already. */
  adopt(maze: Maze): Promise<void> {
    return this.next(async () => {
      const fresh = await this.entryFor(maze);
      this.entry ??= (await ownEntries(this.app)).find(({ digest }) => digest === fresh.digest);
      await this.write(maze, fresh);
    });
  }

  /** Stores an edit in place of the maze before it, unless a later one is waiting by its turn. */
  save(maze: Maze, key: Promise<string>): void {
    const turn = ++this.saves;
    this.unsaved = 'saving';
    this.show();
    const saving = this.next(async () => {
      try {
        if (turn === this.saves) await this.write(maze, await this.entryFor(maze, await key));
        if (turn === this.saves) this.unsaved = undefined;
      } catch (error) {
        if (turn === this.saves) this.unsaved = 'failed';
        throw error;
      }
    });
    this.app.platform.device.holdPage(saving);
  }

  /** Takes the maze out again, once all of its edits are undone. */
  discard(): Promise<void> {
    return this.next(async () => {
      const { id, digest } = this.entry ?? {};
      if (id)
        await changeOwn(this.app, id, (stored) =>
          stored?.digest === digest ? 'delete' : undefined,
        );
    });
  }

  /** Takes up a new name. Where another tab has edited the maze, this one's gets its own entry. */
  check(): Promise<void> {
    return this.next(async () => {
      const stored = this.entry && (await ownEntry(this.app, this.entry.id));
      const { current } = this.app.getState();
      if (!stored || current?.keeper !== this) return;
      if (stored.digest === this.entry?.digest) this.entry = stored;
      // A maze that fits a link is safe in the address bar.
      else if (!current.packed) await this.write(current.maze, await this.entryFor(current.maze));
    });
  }

  private async entryFor(maze: Maze, key?: string): Promise<OwnMaze> {
    const { app, name } = this;
    return entryFor(app, maze, isPhrase(name) ? await textOf(app, name) : name, key);
  }

  private async write(maze: Maze, fresh: OwnMaze): Promise<void> {
    const { id, name, digest, drawn = this.drawn } = this.entry ?? fresh;
    let entry = fresh;
    await changeOwn(this.app, id, (stored) => {
      const changedElsewhere = stored && stored.digest !== digest;
      entry = { ...fresh, id: changedElsewhere ? fresh.id : id, name: stored?.name ?? name, drawn };
      const unchanged = stored?.digest === entry.digest && !changedElsewhere;
      return { entry, data: unchanged ? undefined : encodeMaze(maze) };
    });
    this.entry = entry;
  }

  private next(step: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue
      .then(step)
      .catch(() => showError(this.app, say.failures.mazeNotStored()))
      .then(() => this.show()));
  }

  private show(): void {
    const { app, entry: own, unsaved } = this;
    if (app.getState().current?.keeper === this) updateCurrent(app, { own, unsaved });
  }
}

/** A maze without a recipe, with its packed form where that fits a link. */
export function ownSource(maze: Maze, keeper: Keeper): Source {
  const packed = maze.grid.size <= MOST_PACKED_CELLS ? packMaze(maze) : undefined;
  return { maze, keeper, packed: packed && packed.length <= LONGEST_PACKED ? packed : undefined };
}

/** Keeps a maze that has been opened. One with a recipe is kept too, but its edits are kept apart. */
export async function keepOpened(maze: Maze, keeper: Keeper): Promise<Source> {
  await keeper.adopt(maze);
  return maze.recipe ? { maze } : ownSource(maze, keeper);
}

/** The maze that a link names or, where that is not kept, the one that it holds. */
export async function recall(app: App, { maze: packed, kept = '' }: LinkParts): Promise<Source> {
  if (packed && !(kept && (await ownEntry(app, kept)))) {
    const maze = unpackMaze(packed);
    // A ready lesson's field is not the player's own until it is edited.
    if (lessonOfField(maze)) return { maze, packed };
    return keepOpened(maze, new Keeper(app, say.mazes.fromLink()));
  }
  const { maze, entry } = await loadOwn(app, kept);
  return keepOpened(maze, new Keeper(app, entry.name, { entry }));
}

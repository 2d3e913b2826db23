import { writeLink } from '../../formats/link.ts';
import { encodeMaze } from '../../formats/maze/codec.ts';
import { packMaze } from '../../formats/maze/packed.ts';
import type { OwnMaze } from '../../formats/save/own-maze.ts';
import type { WorksheetOrder } from '../../worker/make/worksheets.ts';
import type { App } from '../app.ts';
import { languageOf } from '../language.ts';
import { loadOwn, ownEntries } from '../storage/own-mazes.ts';
import { mixFor } from './mix.ts';

/** The own mazes that a book can add. A drawing on the stage is in it already. */
export async function otherOwnMazes(app: App): Promise<OwnMaze[]> {
  const entries = await ownEntries(app).catch(() => []);
  const { current } = app.getState();
  return current?.maze.recipe ? entries : entries.filter(({ key }) => key !== current?.key);
}

/** What the Worksheet section is set to. An own maze prints alone, or ends a book. */
export async function worksheetOrder(app: App): Promise<WorksheetOrder> {
  const state = app.getState();
  const { maze, packed, key } = state.current!;
  const { added = [], ...options } = state.editor.worksheet;
  const codes = options.codes ?? !options.book;
  const kept = options.book && added.length > 0 ? await otherOwnMazes(app) : [];
  const entries = added.flatMap((id) => kept.filter((entry) => entry.id === id));
  const given = await Promise.all(
    entries.map(async (entry) => {
      const other = (await loadOwn(app, entry.id)).maze;
      const link = codes ? writeLink(undefined, { maze: packMaze(other) }) : undefined;
      return { data: encodeMaze(other), link, staged: entry.key === key };
    }),
  );
  if (!maze.recipe)
    given.push({
      data: encodeMaze(maze),
      link: writeLink(undefined, { maze: packed }),
      staged: true,
    });
  return {
    ...options,
    codes,
    language: languageOf(state),
    site: app.platform.history.page,
    recipe: maze.recipe ?? (options.book ? { seed: key.slice(-8) } : undefined),
    mix: mixFor(options, state.current!),
    given,
    stagedFirst: maze.recipe !== undefined,
  };
}

import { planOf, readRecipe } from '../../core/recipe.ts';
import { partsOf, recipePart, writeLink } from '../../formats/link.ts';
import { unpackMaze } from '../../formats/maze/packed.ts';
import { unlessRefused } from '../../formats/refusals.ts';
import type { OwnMaze } from '../../formats/save/own-maze.ts';
import type { MazeRecord } from '../../formats/save/record.ts';
import { dailyKindOf, dateInSeed } from '../../game/daily.ts';
import { viewOption } from '../../game/views.ts';
import { say } from '../../messages/phrase.ts';
import { levelIn, spelledOut } from '../address/journey-link.ts';
import type { App } from '../app.ts';
import { lessonOfField } from '../learn/ready-lessons.ts';
import { keptPictures, type KeptPicture } from '../picture/keeping.ts';
import { storeRun } from '../play/progress.ts';
import { listUnlisted, ownEntries } from '../storage/own-mazes.ts';
import { loadRecord, unfinishedKeys } from '../storage/records.ts';
import { drawPictures } from './pictures.ts';
import type { MineItem } from './state.ts';

const PAGE = 12;

/** Fills the Mine tab when it opens. */
export async function openMine(app: App): Promise<void> {
  storeRun(app);
  await listUnlisted(app).catch(() => {});
  await listMine(app);
}

/** Reads the list again. What was deleted keeps its place, for Undo, until the tab closes. */
export async function listMine(app: App): Promise<void> {
  const [entries, keys, pictures] = await Promise.all([
    ownEntries(app).catch(() => []),
    unfinishedKeys(app),
    keptPictures(app),
  ]);
  const corrected = pictures.filter(({ changes }) => changes.length > 0);
  const owned = new Set(entries.map(({ key }) => key));
  const others = keys.filter((key) => !owned.has(key));
  const found = await Promise.all([
    ...entries.map(async (own) => ownItem(own, await loadRecord(app, own.key))),
    ...others.map(async (key) => runItem(key, await loadRecord(app, key), entries)),
  ]);
  const { chooser, mine = { items: [], shown: PAGE, pictures: new Map() } } = app.getState();
  if (chooser !== 'mine') return;
  const deleted = mine.items.filter((item) => item.deleted);
  const byId = new Map(
    [...found.flatMap((item) => item ?? []), ...corrected.map(pictureItem), ...deleted].map(
      (item) => [item.id, item],
    ),
  );
  const items = [...byId.values()].sort((one, other) => other.used - one.used);
  app.setState({ mine: { ...mine, items } });
  await drawPictures(app);
}

export function showMore(app: App): Promise<void> {
  app.setState(({ mine }) => ({ mine: mine && { ...mine, shown: mine.shown + 2 * PAGE } }));
  return drawPictures(app);
}

function ownItem(own: OwnMaze, record: MazeRecord): MineItem {
  const { id, name, used, key } = own;
  const link = writeLink(undefined, { kept: id, ghost: partsOf(record.run?.link ?? '').ghost });
  return { id, title: name, plan: own, used, link, key, record, own };
}

function pictureItem(picture: KeptPicture): MineItem {
  const { id, file } = picture;
  return { id: String(id), title: file.name, used: id, link: '', key: '', record: {}, picture };
}

/** Nothing for a run whose maze is not to be had. */
function runItem(
  key: string,
  record: MazeRecord,
  entries: readonly OwnMaze[],
): MineItem | undefined {
  const { link, changed: used = 0 } = record.run ?? {};
  if (!link) return undefined;
  return unlessRefused(() => {
    const journey = levelIn(partsOf(link));
    const parts = spelledOut(partsOf(link));
    const view = viewOption.choices.find((each) => each === parts.view);
    const item = { id: key, used, link, key, record, view };
    const own = entries.find((entry) => key.startsWith(`${entry.key}&view=`));
    if (own) return { ...item, title: own.name, plan: own };
    if (parts.kept) return undefined;
    if (parts.maze) {
      const maze = unpackMaze(parts.maze);
      const lesson = lessonOfField(maze);
      const title = lesson ? say.readyLessons[lesson].title() : say.mazes.own();
      return { ...item, title, plan: maze.grid.plan };
    }
    const recipe = readRecipe(recipePart(parts));
    const date = dateInSeed(recipe.seed);
    const title = date ? say.mazes[dailyKindOf(recipe)](date) : recipe.seed;
    return {
      ...item,
      title: journey ? say.journey.level(journey) : title,
      plan: planOf(recipe),
    };
  });
}

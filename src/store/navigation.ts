import type { Maze } from '../core/maze.ts';
import { choice, readOption } from '../core/options.ts';
import { readRecipe } from '../core/recipe.ts';
import { readLink, recipePart, writeLink, type LinkParts } from '../formats/link.ts';
import { freshSeed } from '../fresh-seed.ts';
import { localDate } from '../game/calendar.ts';
import { levelOption } from '../game/levels.ts';
import { Cancelled } from '../worker/lane.ts';
import { writeAddress } from './address.ts';
import { meetGhost } from './aids.ts';
import { readLesson } from './lesson-link.ts';
import { startLesson } from './lesson.ts';
import { makeMaze, recipeForScreen, showMaze } from './mazes.ts';
import { isInputError, notify, reportFailure } from './messages.ts';
import { store, TABS, type Origin } from './state.ts';
import { readEntry } from './storage.ts';
import { cancelWork, isOpening, mazeLane, work } from './work.ts';

const BAD_LINK = 'This link does not work';
const tabOption = choice('Tab', 'The tab that the page opens on.', TABS);

/** Opens the maze in the address bar, now and on Back and Forward. */
export function followAddress(): void {
  addEventListener('popstate', () => {
    store.setState({ error: undefined, dialog: undefined });
    void openLink(readLink(location));
  });
  const parts = readLink(location);
  void openLink(namesMaze(parts) ? parts : { ...unfinished(), ...parts });
}

function namesMaze(parts: LinkParts): boolean {
  return ['maze', 'kept', 'daily', 'level', ...Object.keys(recipePart(parts))].some(
    (name) => name in parts,
  );
}

/** The link to the last maze, where its run was left unfinished. */
function unfinished(): LinkParts {
  const link = readEntry('unfinished', String) ?? '';
  return readLink({ search: link.replace('#', '&'), hash: '' });
}

async function openLink(parts: LinkParts, entry: 'new' | 'same' = 'same'): Promise<void> {
  cancelWork();
  try {
    showMaze(...(await mazeOf(parts)));
  } catch (error) {
    return fallBack(parts, error);
  }
  if (parts.ghost) receiveGhost(parts.ghost);
  let step = 0;
  try {
    const tab = readOption('tab', tabOption, parts.tab);
    const moment = tab === 'learn' ? readLesson(parts, store.getState().lesson) : undefined;
    step = moment?.step ?? 0;
    store.setState(moment ? { tab, lesson: moment.lesson } : { tab });
  } catch (error) {
    reportFailure(error, 'Only the maze of this link works');
  }
  if (store.getState().tab === 'learn') await startLesson(step);
  writeAddress(entry);
}

/** Stays on the present maze or, without one, opens a fresh one. */
async function fallBack(parts: LinkParts, error: unknown): Promise<void> {
  if (error instanceof Cancelled && isOpening()) return;
  reportFailure(error, BAD_LINK);
  // A link that is not at fault keeps its place in the history: it may be its maze's only copy.
  const entry = isInputError(error) ? 'same' : 'new';
  const { maze, tab, busy } = store.getState();
  if (!maze && namesMaze(parts)) return openLink({}, entry);
  writeAddress(entry);
  if (tab === 'learn' && !busy) await startLesson(0);
}

function receiveGhost(text: string): void {
  meetGhost(text);
  const { run, rival } = store.getState().play!;
  if (rival && run.moves.length > 0 && unfinished().ghost !== text) {
    notify('Your run on this maze goes on. Restart to race the ghost from the start.');
  }
}

async function mazeOf(parts: LinkParts): Promise<[Maze, Origin]> {
  if (parts.maze || parts.kept) {
    const origin = parts.maze ? { maze: parts.maze } : { kept: parts.kept };
    // As work, so that the address is left alone meanwhile and a later link takes its place.
    const maze = await work(mazeLane, { label: 'Opening the maze', opening: true }, async () =>
      (await import('./own-mazes.ts')).recallMaze(origin),
    );
    return [maze, origin];
  }
  if (!namesMaze(parts)) return [await makeMaze(recipeForScreen), {}];

  const input = recipePart(parts);
  const level =
    parts.level === undefined ? undefined : readOption('level', levelOption, parts.level);
  let daily = parts.daily?.toLowerCase() === 'today' ? localDate(Date.now()) : parts.daily;
  const maze = await makeMaze(async (jobs) => {
    const ofDay = daily === undefined ? undefined : await jobs.dailyRecipe(daily);
    if (input.seed === undefined) {
      if (ofDay) return ofDay;
      if (level) return jobs.recipeAtLevel(level, freshSeed(), input);
    }
    const recipe = readRecipe({ seed: freshSeed(), ...input });
    // The recipe decides the maze. A date that does not go with it is dropped.
    if (ofDay && writeLink(ofDay) !== writeLink(recipe)) daily = undefined;
    return recipe;
  });
  return [maze, { level, daily }];
}

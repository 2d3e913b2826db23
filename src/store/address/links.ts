import { InputError, quote } from '../../core/errors.ts';
import { choice, readOption, spelling } from '../../core/options.ts';
import { readRecipe, type Recipe } from '../../core/recipe.ts';
import { partsOf, recipePart, type LinkParts } from '../../formats/link.ts';
import { DAILY_KINDS } from '../../game/daily.ts';
import { levelOption } from '../../game/levels.ts';
import { unlessMap, viewOption } from '../../game/views.ts';
import { say } from '../../messages/phrase.ts';
import type { Remote } from '../../platform/platform.ts';
import type { MazeJobs } from '../../worker/maze-jobs.ts';
import type { App } from '../app.ts';
import { Cancelled } from '../job-runner.ts';
import { startLesson } from '../learn/lesson.ts';
import type { ReadyLessonId } from '../learn/state.ts';
import { arrive, fetchMaze, generated, showMaze } from '../mazes/opening.ts';
import { recipeForScreen, seedFor } from '../mazes/recipes.ts';
import { notify, reportFailure, showError, uncover } from '../messages.ts';
import { tabOf, TABS, type Tab } from '../mode.ts';
import { UNFINISHED_LINK } from '../play/progress.ts';
import { meetGhost } from '../play/restart.ts';
import { today } from '../profile.ts';
import type { Source, State } from '../state.ts';
import { enterTab } from '../tabs.ts';
import { levelIn, spelledOut } from './journey-link.ts';
import { readLesson } from './lesson-link.ts';

const tabOption = choice(TABS);

type Entry = 'new' | 'same';
type PictureOpening = typeof import('../picture/opening.ts');

/** The tab that a link leads to, which the page shows while the maze is on its way. */
export function linkedTab({ tab = '', lesson, picture }: LinkParts): Tab {
  if (picture) return 'make';
  return TABS.find((each) => each === spelling(tab)) ?? (lesson ? 'learn' : 'play');
}

/** Opens the maze that Back or Forward has led to. */
export function followTravel(app: App): void {
  const { history } = app.platform;
  const { drawing } = history.note();
  const parts = { ...partsOf(history.link()), ...(drawing && { kept: drawing }) };
  uncover(app);
  if (isDrawingInHand(app.getState(), parts)) enterTab(app, 'make');
  else void openLink(app, parts, 'same');
}

/** Opens the maze that the page was loaded with or, without one, the last unfinished run. */
export async function followAddress(app: App): Promise<void> {
  const parts = partsOf(app.platform.history.link());
  const unfinished = namesMaze(parts) ? undefined : app.texts.read(UNFINISHED_LINK, partsOf);
  if (!unfinished || !(await takeUpRun(app, { ...unfinished, ...parts }))) {
    await openLink(app, parts, 'same');
  }
}

/** Opening such a link afresh would lose what can be undone. */
function isDrawingInHand({ mode, editor, current }: State, parts: LinkParts): boolean {
  if (mode.kind === 'opening' || editor.onPicture || editor.past.length === 0) return false;
  const isSame = parts.kept !== undefined && parts.kept === current?.own?.id;
  return isSame && parts.tab === 'make' && !parts.picture;
}

/** Leaves whatever lies over the maze for a link that the user has chosen. */
export function goTo(app: App, parts: LinkParts): Promise<void> {
  uncover(app);
  return openLink(app, parts, 'new');
}

/** Opens a link, as a new `entry` of the history or in place. */
export async function openLink(app: App, parts: LinkParts, entry: Entry): Promise<void> {
  try {
    const tab = tabOf(app.getState().mode);
    const full = parts.lesson
      ? (await import('../learn/ready-lessons.ts')).withReadyLesson(parts)
      : parts;
    const pictures = parts.picture ? await import('../picture/opening.ts') : undefined;
    showMaze(app, await fetchLink(app, full), entry);
    // A tab that was chosen meanwhile comes before the link's.
    const chosen = tabOf(app.getState().mode);
    const ready = full.lesson as ReadyLessonId | undefined;
    app.setState(({ lesson }) => ({ lesson: { ...lesson, ready } }));
    if (parts.lesson && !ready) showError(app, say.failures.noLesson(quote(parts.lesson)));
    followParts(app, chosen === tab ? full : { ...full, tab: chosen }, pictures);
  } catch (error) {
    await fallBack(app, parts, error);
  }
}

/** Opens the last unfinished run. False where it has been won, given up or deleted since. */
async function takeUpRun(app: App, parts: LinkParts): Promise<boolean> {
  try {
    const arrival = await fetchLink(app, parts);
    if (arrival.record.run) {
      showMaze(app, arrival, 'same');
      followParts(app, parts);
      return true;
    }
  } catch (error) {
    if (!(error instanceof InputError)) return isOvertaken(app, error);
  }
  app.texts.write(UNFINISHED_LINK, null);
  return false;
}

function fetchLink(app: App, parts: LinkParts): ReturnType<typeof fetchMaze> {
  return fetchMaze(
    app,
    {},
    {
      label: parts.maze || parts.kept ? say.busy.opening() : say.busy.generating(),
      runner: app.runners.maze,
      job: async (jobs) => {
        const named = spelledOut(parts);
        const view = unlessMap(readOption('view', viewOption, named.view));
        return { view, journey: levelIn(parts), ...(await sourceOf(app, jobs, named)) };
      },
    },
  );
}

/** Sets the ghost, the tab and the lesson of a link on its maze. */
function followParts(app: App, parts: LinkParts, pictures?: PictureOpening): void {
  if (parts.ghost) receiveGhost(app, parts.ghost);
  if (parts.picture && parts.picture === String(app.getState().picture?.id)) {
    app.setState(({ editor }) => ({ editor: { ...editor, onPicture: true } }));
    return enterTab(app, 'make');
  }
  try {
    const tab = readOption('tab', tabOption, parts.tab);
    if (parts.picture && pictures) return void pictures.reopenPicture(app, parts.picture, tab);
    if (tab !== 'learn') return arrive(app, app.getState().embedded ? 'play' : tab);
    const { lesson, step, waits } = readLesson(parts, app.getState().lesson);
    app.setState({ lesson });
    if (waits) arrive(app, tab);
    else startLesson(app, step, false);
  } catch (error) {
    reportFailure(app, withoutIds(error), say.failures.partOfLink());
    arrive(app, linkedTab(parts));
  }
}

/** Whoever follows a link chooses from the page's menus, and has no use for a list of ids. */
function withoutIds(error: unknown): unknown {
  if (!(error instanceof InputError) || error.phrase.code !== say.recipe.badChoice('', [], '').code)
    return error;
  const [name, , typed] = error.phrase.values.map(String);
  return new InputError(say.failures.unknownPart(name, typed));
}

/** Stays on the present maze or, without one, opens a fresh one. */
async function fallBack(app: App, parts: LinkParts, error: unknown): Promise<void> {
  if (isOvertaken(app, error)) return;
  reportFailure(app, error, say.failures.link());
  if (!app.getState().current && namesMaze(parts)) {
    // A link that is not at fault keeps its place in the history.
    const entry = error instanceof InputError ? 'same' : 'new';
    await openLink(app, { tab: tabOf(app.getState().mode) }, entry);
  }
}

function isOvertaken(app: App, error: unknown): boolean {
  return error instanceof Cancelled && app.getState().mode.kind === 'opening';
}

function receiveGhost(app: App, text: string): void {
  meetGhost(app, text);
  const { attempt, current } = app.getState();
  const run = current?.record.run;
  if (attempt?.rival && run && partsOf(run.link ?? '').ghost !== text) {
    notify(app, say.notices.runGoesOn());
  }
}

function namesMaze(parts: LinkParts): boolean {
  const names = [
    'maze',
    'kept',
    'journey',
    'lesson',
    ...DAILY_KINDS,
    'level',
    'view',
    ...Object.keys(recipePart(parts)),
  ];
  return names.some((name) => name in parts);
}

async function sourceOf(app: App, jobs: Remote<MazeJobs>, parts: LinkParts): Promise<Source> {
  if (parts.maze || parts.kept) return (await import('../mine/keeper.ts')).recall(app, parts);
  const { view: _view, ...ofMaze } = parts;
  if (!namesMaze(ofMaze)) return generated(jobs, recipeForScreen(app));

  const input = recipePart(parts);
  const level =
    parts.level === undefined ? undefined : readOption('level', levelOption, parts.level);
  const kind = DAILY_KINDS.find((each) => each in parts);
  const date = kind && parts[kind]!.trim();
  const ofDay =
    date && (await jobs.recipeOfDay(kind, date.toLowerCase() === 'today' ? today(app) : date));
  let recipe: Recipe;
  if (input.seed === undefined && ofDay) recipe = ofDay;
  else if (input.seed === undefined && level)
    recipe = await jobs.recipeAtLevel(level, seedFor(app), input);
  else recipe = readRecipe({ seed: seedFor(app), ...input });
  return { ...(await generated(jobs, recipe)), level };
}

import { layOut } from '../../core/grid/grid.ts';
import { isDrawn } from '../../core/grid/mask-text.ts';
import type { ShapeId } from '../../core/grid/shapes.ts';
import { readNewRecipe } from '../../core/new-recipe.ts';
import { planOf, readRecipe, refusal, type Recipe, type RecipeInput } from '../../core/recipe.ts';
import { needsBoard } from '../../core/rules/table.ts';
import { freshSeed } from '../../fresh-seed.ts';
import type { LevelId } from '../../game/levels.ts';
import { redrawMask, sizeToCover } from '../../game/sizes.ts';
import { unlessMap, type ViewId } from '../../game/views.ts';
import { say } from '../../messages/phrase.ts';
import type { Remote } from '../../platform/platform.ts';
import type { MazeJobs } from '../../worker/maze-jobs.ts';
import type { App } from '../app.ts';
import { startLesson } from '../learn/lesson.ts';
import { causeOf, closeDialog, dismissError, reportFailure } from '../messages.ts';
import { modeIf, tabOf, type Order } from '../mode.ts';
import { changeSettings, today } from '../profile.ts';
import { keepWord, wordOf } from '../storage/outline-words.ts';
import { changeView } from './change-view.ts';
import { arrive, fetchMaze, generated, showMaze } from './opening.ts';

/** What the page's bars take of the window, and a pleasant size for a cell, in CSS pixels. */
const UPRIGHT = { across: 36, down: 236, cell: 32 };
const WIDE = { across: 56, down: 146, cell: 42 };

const MOST_FIRST_CELLS = 300;
/** Branches and loops give a choice of order and of way, where one long corridor gives only errands. */
const FOR_KEYS = { algo: 'kruskal', loops: 50 };

export function seedFor({ platform }: App): string {
  return freshSeed(platform.device.random());
}

/** A fresh maze whose size suits the window. */
export function recipeForScreen(app: App): Recipe {
  const screen = app.platform.device.windowSize();
  const { across, down, cell } = screen.width < screen.height ? UPRIGHT : WIDE;
  const [width, height] = [screen.width - across, screen.height - down];
  const roomy = Math.max(cell, Math.sqrt((width * height) / MOST_FIRST_CELLS));
  const count = (pixels: number): number => Math.max(6, Math.round(pixels / roomy));
  return readRecipe({ seed: seedFor(app), size: `${count(width)}x${count(height)}` });
}

/** Opens the present recipe with some parts changed. */
export async function changeRecipe(app: App, changes: RecipeInput): Promise<void> {
  try {
    const recipe = readNewRecipe({ ...presentRecipe(app), ...changes });
    await openRecipe(app, { recipe }, () => recipe);
  } catch (error) {
    app.setState({ error: { phrase: causeOf(error), typed: true } });
  }
}

/** An input method types full-width letters, digits and dashes, which stand for the plain ones. */
export function changeSeed(app: App, typed: string): Promise<void> {
  const seed = typed.replace(/[\uff01-\uff5e\u3000]/g, (sign) => sign.normalize('NFKC'));
  return changeRecipe(app, { seed });
}

/** Opens a maze of another shape that takes the same room, without the parts that it cannot have. */
export function changeShape(app: App, shape: ShapeId): Promise<void> {
  const base = presentRecipe(app);
  const level = presentLevel(app);
  const { width, height } = layOut(planOf(base));
  const size = sizeToCover(shape, width, height);
  let recipe: Recipe = { ...base, shape, size, algo: 'dfs', weave: 0, mask: '', rules: 'none' };
  for (const part of ['rules', 'mask', 'weave', 'algo'] as const) {
    const richer = { ...recipe, [part]: base[part] };
    if (!refusal(richer)) recipe = richer;
  }
  if (isDrawn(recipe.mask)) {
    recipe = { ...recipe, mask: redrawMask(base.mask, planOf(base), planOf(recipe)) };
    const word = wordOf(app, base.mask);
    if (word) keepWord(app, recipe.mask, word);
  }
  return level
    ? openAtLevel(app, { level, settings: recipe }, base.seed)
    : changeRecipe(app, recipe);
}

/** Opens a puzzle under other rules, at a level, since each kind has sizes and mazes that suit it. */
export function changeRules(app: App, rules: Recipe['rules']): Promise<void> {
  const level = presentLevel(app) ?? app.getState().profile.settings.level;
  const shape = needsBoard(rules) || isDaily(app) ? undefined : presentRecipe(app).shape;
  const settings = readRecipe({
    seed: seedFor(app),
    size: 5,
    shape,
    rules,
    ...(rules === 'keys' && FOR_KEYS),
  });
  return openAtLevel(app, { level, settings });
}

/** Whoever has seen a maze cannot be lost in it, so fog and inside begin on a fresh one where they can. */
export function chooseView(app: App, view: ViewId): Promise<void> {
  const { current } = app.getState();
  if (view === 'map' || !current?.maze.recipe || current.daily || view === presentView(app))
    return changeView(app, view);
  const [level, settings] = [presentLevel(app), recipeToFollow(app)];
  if (level) return openAtLevel(app, { level, settings, view });
  const recipe = readRecipe({ ...settings, seed: seedFor(app) });
  return openRecipe(app, { recipe, view }, () => recipe);
}

/** Another maze like this one: at the same level, or from the same recipe with a fresh seed. */
export function newMaze(app: App): Promise<void> {
  const level = isDaily(app) ? app.getState().profile.settings.level : presentLevel(app);
  closeDialog(app);
  return level
    ? openLevel(app, level)
    : changeRecipe(app, { ...recipeToFollow(app), seed: seedFor(app) });
}

export function openLevel(app: App, level: LevelId): Promise<void> {
  const settings = recipeToFollow(app);
  if (level !== app.getState().profile.settings.level) changeSettings(app, { level });
  return openAtLevel(app, { level, settings });
}

export function openDaily(app: App): Promise<void> {
  return openRecipe(app, { view: 'map' }, (jobs) => jobs.recipeOfDay('daily', today(app)));
}

/** What is on its way, where that is known. Changes build on it, so that no quick one is lost. */
function ordered(app: App): Order | undefined {
  const order = modeIf('opening', app.getState().mode)?.order;
  return (order?.recipe ?? order?.level) ? order : undefined;
}

export function presentRecipe(app: App): Recipe {
  const { recipe, settings } = ordered(app) ?? {};
  return recipe ?? settings ?? app.getState().current?.maze.recipe ?? recipeForScreen(app);
}

/** The player did not choose the settings of a daily or a ready lesson, so they end with it. */
function recipeToFollow(app: App): Recipe {
  const isLesson = !ordered(app) && app.getState().lesson.ready;
  return isLesson || isDaily(app) ? recipeForScreen(app) : presentRecipe(app);
}

function presentLevel(app: App): LevelId | undefined {
  return (ordered(app) ?? app.getState().current)?.level;
}

function presentView(app: App): ViewId | undefined {
  const { mode, current } = app.getState();
  return modeIf('opening', mode)?.order.view ?? current?.view;
}

function isDaily(app: App): boolean {
  return !ordered(app) && app.getState().current?.daily !== undefined;
}

function openAtLevel(
  app: App,
  order: Order & { level: LevelId; settings: Recipe },
  seed = seedFor(app),
): Promise<void> {
  const { level, settings } = order;
  const { width, height } = app.platform.device.windowSize();
  const base = { ...settings, portrait: height > width };
  return openRecipe(app, order, (jobs) => jobs.recipeAtLevel(level, seed, base));
}

async function openRecipe(
  app: App,
  order: Order,
  recipeFrom: (jobs: Remote<MazeJobs>) => Promise<Recipe> | Recipe,
): Promise<void> {
  dismissError(app);
  try {
    const view = order.view ?? presentView(app);
    const arrival = await fetchMaze(
      app,
      { ...order, view },
      {
        label: say.busy.generating(),
        runner: app.runners.maze,
        job: async (jobs) => ({
          ...(await generated(jobs, await recipeFrom(jobs))),
          view: unlessMap(view),
        }),
      },
    );
    showMaze(app, { ...arrival, level: order.level }, 'new');
  } catch (error) {
    return reportFailure(app, error);
  }
  const { mode, lesson } = app.getState();
  if (tabOf(mode) === 'learn' && lesson.watch.startsWith('generator')) startLesson(app, 0, true);
  else arrive(app);
}

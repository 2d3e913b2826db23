import type { Remote } from 'comlink';
import { layOut } from '../core/grid/grid.ts';
import { isDrawn } from '../core/grid/mask-text.ts';
import type { ShapeId } from '../core/grid/shapes.ts';
import type { Maze } from '../core/maze.ts';
import { planOf, readRecipe, refusal, type Recipe, type RecipeInput } from '../core/recipe.ts';
import { freshSeed } from '../fresh-seed.ts';
import { localDate } from '../game/calendar.ts';
import type { LevelBase, LevelId } from '../game/levels.ts';
import { redrawMask, sizeToCover } from '../game/sizes.ts';
import type { Jobs } from '../worker/jobs.ts';
import { unwrap } from '../worker/parcel.ts';
import { writeAddress } from './address.ts';
import { startLesson } from './lesson.ts';
import { reportFailure } from './messages.ts';
import { keepProgress, resumePlay } from './progress.ts';
import { changeSettings } from './settings.ts';
import { store, type Origin, type State } from './state.ts';
import { isOpening, mazeLane, work } from './work.ts';

/** What the page's bars take of the window, and a pleasant size for a cell, in CSS pixels. */
const UPRIGHT = { across: 36, down: 236, cell: 32 };
const WIDE = { across: 56, down: 146, cell: 42 };

const MOST_FIRST_CELLS = 300;
const OUTLINE_SIDE = 23;

type RecipeSource = (jobs: Remote<Jobs>) => Promise<Recipe> | Recipe;

/** The recipe of the maze that the worker is making. */
let ordered: Recipe | undefined;

/** A fresh maze whose size suits the window. */
export function recipeForScreen(): Recipe {
  const { across, down, cell } = innerWidth < innerHeight ? UPRIGHT : WIDE;
  const [width, height] = [innerWidth - across, innerHeight - down];
  const roomy = Math.max(cell, Math.sqrt((width * height) / MOST_FIRST_CELLS));
  const count = (pixels: number): number => Math.max(6, Math.round(pixels / roomy));
  return readRecipe({ seed: freshSeed(), size: `${count(width)}x${count(height)}` });
}

/** Generates a maze in the worker. Rejects with `Cancelled` where other work takes its place. */
export async function makeMaze(source: RecipeSource): Promise<Maze> {
  store.setState({ playback: undefined });
  const about = { label: 'Making the maze', opening: true };
  const parcel = await work(mazeLane, about, async (jobs) => {
    ordered = await source(jobs);
    return jobs.generate(ordered);
  }).finally(() => {
    if (!isOpening()) ordered = undefined;
  });
  return unwrap(parcel);
}

/** What a change builds on: the maze that is on its way, so that no quick change is lost. */
function presentRecipe(): Recipe {
  return ordered ?? store.getState().maze?.recipe ?? recipeForScreen();
}

/** Puts a maze on the stage with its stored run, having stored the run on the old one. */
export function showMaze(maze: Maze, origin: Origin, more: Partial<State> = {}): void {
  keepProgress();
  const { subject, lesson } = store.getState();
  store.setState({
    maze,
    origin,
    subject: subject + 1,
    play: resumePlay(maze),
    lesson: { ...lesson, from: undefined },
    playback: undefined,
    distances: undefined,
    spotlight: undefined,
    editorView: undefined,
    ...more,
  });
}

/** Opens the present recipe with some parts changed. */
export function changeRecipe(changes: RecipeInput): Promise<void> {
  const base = presentRecipe();
  return openRecipe(() => readRecipe({ ...base, ...changes }));
}

/** Opens the present recipe inside a built-in outline, with enough cells to show it. */
export function changeOutline(mask: string): Promise<void> {
  const base = presentRecipe();
  const { width, height } = layOut(planOf(base));
  const cramped = mask !== '' && Math.min(width, height) < OUTLINE_SIDE;
  const size = cramped ? sizeToCover(base.shape, OUTLINE_SIDE, OUTLINE_SIDE) : base.size;
  return changeRecipe({ mask, size });
}

/** Opens a maze of another shape that takes the same room, without the parts that it cannot have. */
export function changeShape(shape: ShapeId): Promise<void> {
  const { origin } = store.getState();
  const base = presentRecipe();
  const { width, height } = layOut(planOf(base));
  const size = sizeToCover(shape, width, height);
  return openRecipe(
    (jobs) => {
      let recipe: Recipe = { ...base, shape, size, algo: 'dfs', weave: 0, mask: '' };
      for (const part of ['mask', 'weave', 'algo'] as const) {
        const richer = { ...recipe, [part]: base[part] };
        if (!refusal(richer)) recipe = richer;
      }
      if (isDrawn(recipe.mask)) {
        recipe = { ...recipe, mask: redrawMask(base.mask, planOf(base), planOf(recipe)) };
      }
      return origin.level
        ? jobs.recipeAtLevel(origin.level, base.seed, levelBase(recipe))
        : readRecipe(recipe);
    },
    { level: origin.level },
  );
}

/** Another maze like this one: at the same level, or from the same recipe with a fresh seed. */
export function newMaze(): Promise<void> {
  const { origin, save } = store.getState();
  const level = origin.daily ? save.settings.level : origin.level;
  store.setState({ dialog: undefined });
  return level ? openLevel(level) : changeRecipe({ seed: freshSeed() });
}

export function openLevel(level: LevelId): Promise<void> {
  const { origin, save } = store.getState();
  const base = levelBase(origin.daily ? undefined : presentRecipe());
  if (level !== save.settings.level) changeSettings({ level });
  return openRecipe((jobs) => jobs.recipeAtLevel(level, freshSeed(), base), { level });
}

export function openDaily(): Promise<void> {
  const daily = localDate(Date.now());
  return openRecipe((jobs) => jobs.dailyRecipe(daily), { daily });
}

function levelBase(recipe?: Recipe): LevelBase {
  // A level has too few cells for a word or a picture.
  const mask = recipe && isDrawn(recipe.mask) ? '' : recipe?.mask;
  return { ...recipe, mask, portrait: innerHeight > innerWidth };
}

async function openRecipe(source: RecipeSource, origin: Origin = {}): Promise<void> {
  store.setState({ error: undefined });
  try {
    showMaze(await makeMaze(source), origin);
    writeAddress('new');
  } catch (error) {
    reportFailure(error);
  }
  const { tab, lesson } = store.getState();
  if (tab === 'learn') await startLesson(lesson.watch.startsWith('generator') ? undefined : 0);
}

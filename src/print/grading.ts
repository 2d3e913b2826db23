// A book rises a little with each maze, where the game's levels go in four steps.
// As in `core`, no arithmetic here is of a kind that engines round differently.
import { isDrawn } from '../core/grid/mask-text.ts';
import { readRecipe, type Recipe } from '../core/recipe.ts';
import { ruleSets } from '../core/rules/table.ts';
import { difficulty } from '../game/difficulty.ts';
import { sizeWith } from '../game/level-sizes.ts';
import { levelOption, levels, type LevelId } from '../game/levels.ts';
import { pickRecipe } from '../game/pick.ts';
import type { PrintLevel } from './options.ts';

const LADDER = levelOption.choices;
/** How far the first and last mazes lie beyond the middle of their levels. */
const BEYOND = 1.2;
/** How near its aim a maze's score should come, and how many seeds are tried for that. */
const TOLERANCE = 0.06;
const TRIES = 24;
/** With fewer cells, a cat cannot be told from a heart. */
const FEWEST_OUTLINED = 170;

/** The place of a maze on the ladder: easy is from 0 to 1, and expert from 3 to 4. */
export function gradeOf(level: PrintLevel, index: number, count: number): number {
  const ends = level === 'rising' ? LADDER : (level.split('-') as LevelId[]);
  const [first, last] = [ends[0], ends.at(-1)!].map((id) => LADDER.indexOf(id));
  // However few the mazes, the first is on the lowest rung and the last on the highest.
  return first + ((last + 1 - first) * (index + 0.1)) / (count - 0.8);
}

export function levelAt(grade: number): LevelId {
  return LADDER[Math.floor(grade)];
}

/** A recipe with the size of a grade and, under rules, its challenge. */
export function sizedAt(grade: number, recipe: Recipe, aspect: number): Recipe {
  const { rules, shape, mask } = recipe;
  const cells = valueAt(grade, (id) =>
    rules === 'none' ? levels[id].cells : ruleSets[rules].levels[id][0],
  );
  const fewest = mask && !isDrawn(mask) ? FEWEST_OUTLINED : 0;
  const size = sizeWith(shape, mask, Math.max(cells, fewest), aspect);
  if (rules === 'none') return readRecipe({ ...recipe, size });
  const challenge = Math.min(
    100,
    Math.round(valueAt(grade, (id) => ruleSets[rules].levels[id][1])),
  );
  return readRecipe({ ...recipe, size, challenge });
}

/** Of some seeds, the one whose maze scores as its grade should. */
export function pickedAt(
  grade: number,
  recipe: Recipe,
  seedOf: (attempt: number) => string,
): Recipe {
  if (recipe.rules !== 'none') return recipe;
  const aim = valueAt(grade, (id) => Math.sqrt(levels[id].least * levels[id].most));
  const range = { least: aim * (1 - TOLERANCE), most: aim * (1 + TOLERANCE) };
  return pickRecipe((attempt) => ({ ...recipe, seed: seedOf(attempt) }), difficulty, range, TRIES);
}

/** A figure of the levels, smoothed so that each level ends where the next begins. */
function valueAt(grade: number, figureOf: (id: LevelId) => number): number {
  const figures = LADDER.map(figureOf);
  const borders = [
    figures[0] / BEYOND,
    ...figures.slice(1).map((figure, below) => Math.sqrt(figure * figures[below])),
    figures.at(-1)! * BEYOND,
  ];
  const rung = Math.floor(grade);
  return borders[rung] + (grade - rung) * (borders[rung + 1] - borders[rung]);
}

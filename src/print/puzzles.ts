import { InputError } from '../core/errors.ts';
import { generateMaze } from '../core/generate.ts';
import type { GridPlan } from '../core/grid/grid.ts';
import type { Maze } from '../core/maze.ts';
import { LONGEST_SEED, planOf, readRecipe, type Recipe } from '../core/recipe.ts';
import { bandsOf, NAMED_BANDS, type Band } from '../draw/terrain-bands.ts';
import { checksum } from '../formats/encoding/checksum.ts';
import { packPuzzle } from '../formats/maze/puzzle.ts';
import type { RulesId } from '../core/rules/table.ts';
import { writeLink } from '../formats/link.ts';
import { levelOption, type LevelId } from '../game/levels.ts';
import { recipeAtLevel } from '../game/level-recipes.ts';
import { say } from '../messages/phrase.ts';
import type { WorksheetSettings } from './options.ts';

/** One maze of a worksheet, not made until it is drawn. */
export interface Puzzle {
  readonly plan: GridPlan;
  readonly recipe?: Recipe;
  readonly level?: LevelId;
  /** The query and fragment that open it in the game. */
  readonly link?: string;
  readonly make: () => Maze;
}

export interface Series {
  readonly count: number;
  readonly rules?: RulesId;
  /** Present where the mazes have terrain. */
  readonly bands?: readonly Band[];
  /** True where there is no goal, and the last key wins. */
  readonly gathering?: boolean;
  /** One puzzle of each size in the series, by which its pages can be planned. */
  readonly samples: readonly Puzzle[];
  at(index: number): Puzzle;
}

export function seriesOfOne(maze: Maze, link = maze.recipe && writeLink(maze.recipe)): Series {
  const puzzle = { plan: maze.grid.plan, recipe: maze.recipe, link, make: () => maze };
  const gathering = maze.goals.length === 0;
  const bands = maze.costs && bandsOf(maze.costs);
  return {
    count: 1,
    rules: maze.puzzle?.rules,
    bands,
    gathering,
    samples: [puzzle],
    at: () => puzzle,
  };
}

/** After so many repeats in a row, a recipe has no new maze to give. */
const MOST_REPEATS = 200;

/**
 * Mazes like `base`, whose seeds follow from its own: `fox`, `fox-2`, `fox-3`. A seed that would
 * repeat a maze is passed over, and `at` throws InputError where none is left.
 */
export function seriesFrom(
  base: Recipe,
  { count, level }: WorksheetSettings,
  portrait: boolean,
): Series {
  const rules = base.rules === 'none' ? undefined : base.rules;
  const ladder = level === 'rising' ? levelOption.choices : level === 'recipe' ? [] : [level];
  const rungOf = (index: number): number =>
    count < ladder.length
      ? Math.round((index * (ladder.length - 1)) / Math.max(1, count - 1))
      : Math.floor((index * ladder.length) / count);

  const choose = (index: number, number: number): Puzzle => {
    const seed = number === 1 ? base.seed : numbered(base.seed, number);
    const id = ladder.at(rungOf(index));
    const recipe = id
      ? recipeAtLevel(id, seed, { ...base, portrait })
      : readRecipe({ ...base, seed });
    // A plain maze may be large and is quick to make again. One with rules is the opposite.
    let kept: Maze | undefined;
    const make = (): Maze => (rules ? (kept ??= generateMaze(recipe)) : generateMaze(recipe));
    return {
      plan: planOf(recipe),
      recipe,
      level: id,
      link: writeLink(recipe),
      make,
    };
  };
  // Finding a seed for a level takes many tries, and the answer keys need it again.
  const chosen: Puzzle[] = [];
  const seen = new Set<string>();
  let tried = 0;
  const next = (): Puzzle => {
    for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
      const puzzle = choose(chosen.length, ++tried);
      const maze = puzzle.make();
      const key = [
        checksum(maze.passages, maze.costs ?? new Uint16Array()),
        maze.start,
        ...maze.goals,
        packPuzzle(maze.puzzle),
      ].join();
      if (seen.has(key)) continue;
      seen.add(key);
      return puzzle;
    }
    throw new InputError(say.worksheet.repeats(chosen.length));
  };
  const at = (index: number): Puzzle => {
    while (chosen.length <= index) chosen.push(next());
    return chosen[index];
  };
  const lastOfRung = new Map(Array.from({ length: count }, (_, index) => [rungOf(index), index]));
  const samples = [...lastOfRung.values()].map((index) => choose(index, index + 1));
  return { count, rules, bands: base.terrain > 0 ? NAMED_BANDS : undefined, samples, at };
}

function numbered(seed: string, number: number): string {
  const suffix = `-${number}`;
  return (
    Array.from(seed)
      .slice(0, LONGEST_SEED - suffix.length)
      .join('') + suffix
  );
}

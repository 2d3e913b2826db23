import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { generateMaze } from '../../core/generate.ts';
import type { Maze } from '../../core/maze.ts';
import {
  planOf,
  readRecipe,
  recipeEntries,
  type Recipe,
  type RecipeInput,
} from '../../core/recipe.ts';
import { say } from '../../messages/phrase.ts';
import { count, readVersioned, writeVersioned } from '../encoding/versioned.ts';
import { byLayer, layers } from './codec.ts';
import { packPuzzle, puzzleSchema } from './puzzle.ts';
import { fromFields, toFields, type MazeFields } from './fields.ts';

/** What a maze file holds below its heading. A save holds the same of each maze. */
export const mazeContent = v.object({
  recipe: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
  shape: v.string(),
  columns: count,
  rows: count,
  solid: v.optional(v.boolean()),
  start: count,
  goals: v.array(count),
  puzzle: v.optional(puzzleSchema),
  ...byLayer(() => v.optional(v.string())),
  passages: v.string(),
}) as v.GenericSchema<unknown, MazeContent>;

export interface MazeContent extends MazeFields {
  readonly recipe?: RecipeInput;
}

const plainFile = { format: 'clew-maze', name: say.documents.mazeFile(), versions: [mazeContent] };
/** Rules or costs make it version 2, so that a reader that knows neither refuses it. */
const mazeFile = { ...plainFile, versions: [mazeContent, mazeContent] };

/** These pass over a grid once. */
const QUICK = ['dfs', 'bfs', 'division', 'binary-tree', 'sidewinder', 'eller'];
const CELLS_ALWAYS_CHECKED = 512 * 512;
/** About ten times what the plainest generator's walls take. */
const CELLS_PER_CHARACTER = 64;

export function toContent(maze: Maze): MazeContent {
  const recipe = maze.recipe && Object.fromEntries(recipeEntries(maze.recipe));
  return { recipe, ...toFields(maze) };
}

/** Clew's maze file, which holds any maze exactly. */
export function toJson(maze: Maze): string {
  const text = writeVersioned(maze.puzzle || maze.costs ? mazeFile : plainFile, toContent(maze), 2);
  // Plain ASCII, so that a seed survives whatever an editor or a chat program does to the rest.
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${text.replace(/[^\n -~]|['`]/g, escape)}\n`;
}

/** True for text that is, or once was, a maze file. */
export function isMazeFile(text: string): boolean {
  return text.includes(`"${mazeFile.format}"`);
}

/** @throws InputError that names the bad part. */
export function fromJson(text: string): Maze {
  return fromContent(readVersioned(mazeFile, text));
}

/** The recipe is kept only if it still generates this very maze. */
export function fromContent(file: MazeContent): Maze {
  const maze = fromFields(file);
  try {
    const recipe = file.recipe && readRecipe(file.recipe);
    return recipe && isWorthChecking(file, recipe) && generates(recipe, maze)
      ? { ...maze, recipe }
      : maze;
  } catch (error) {
    // The walls are all there, so a recipe that this release cannot follow costs nothing.
    if (error instanceof InputError) return maze;
    throw error;
  }
}

/** A short file for a vast grid must not order much more work than it takes to lay that grid out. */
function isWorthChecking({ columns, rows, passages }: MazeContent, recipe: Recipe): boolean {
  if (QUICK.includes(recipe.algo) && !recipe.weave) return true;
  return columns * rows <= CELLS_ALWAYS_CHECKED + CELLS_PER_CHARACTER * passages.length;
}

function generates(recipe: Recipe, maze: Maze): boolean {
  const { shape, columns, rows } = planOf(recipe);
  const { plan } = maze.grid;
  // Sizes first, so that a small file cannot order a huge maze.
  if (shape !== plan.shape || columns !== plan.columns || rows !== plan.rows) return false;
  const made = generateMaze(recipe);
  return (
    !plan.solid &&
    made.start === maze.start &&
    alike(made.goals, maze.goals) &&
    packPuzzle(made.puzzle) === packPuzzle(maze.puzzle) &&
    alike(made.passages, maze.passages) &&
    Object.values(layers).every(({ of }) => alike(of(made), of(maze)))
  );
}

function alike(one: ArrayLike<number> = [], other: ArrayLike<number> = []): boolean {
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return one.length === other.length;
}

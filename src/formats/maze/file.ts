import * as v from 'valibot';
import type { Maze } from '../../core/maze.ts';
import { readRecipe, recipeEntries, type RecipeInput } from '../../core/recipe.ts';
import { say } from '../../messages/phrase.ts';
import { count, readVersioned, writeVersioned } from '../encoding/versioned.ts';
import { unlessRefused } from '../refusals.ts';
import { byLayer } from './codec.ts';
import { puzzleSchema } from './puzzle.ts';
import { fromFields, toFields, type MazeFields } from './fields.ts';
import { generates } from './recipe-check.ts';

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
  // The walls are all there, so a recipe that this release cannot follow costs nothing.
  const recipe = unlessRefused(() => {
    const stated = file.recipe && readRecipe(file.recipe);
    return stated && generates(stated, maze, file.passages.length) ? stated : undefined;
  });
  return recipe ? { ...maze, recipe } : maze;
}

import { InputError } from '../../core/errors.ts';
import { generateMaze } from '../../core/generate.ts';
import type { Maze } from '../../core/maze.ts';
import { readRecipe } from '../../core/recipe.ts';
import { say } from '../../messages/phrase.ts';
import { recipePart, type LinkParts } from '../link.ts';
import { unpackMaze } from '../maze/packed.ts';

/** The maze that a link holds. What the others name, such as a daily or a level, only the page knows. */
export function readLinkedMaze(parts: LinkParts): Maze {
  if (parts.maze) return unpackMaze(parts.maze);
  if (!parts.seed || parts.kept || parts.journey) throw new InputError(say.signs.linkForPage());
  return generateMaze(readRecipe(recipePart(parts)));
}

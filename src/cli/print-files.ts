import { InputError } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import { writeLink } from '../formats/link.ts';
import { packMaze } from '../formats/maze/packed.ts';
import { say } from '../messages/phrase.ts';
import { optionsFor } from '../print/options.ts';
import type { GivenMaze } from '../print/series.ts';
import type { Arguments } from './flags.ts';
import { readInput, readMaze } from './input.ts';
import { tell, type Io } from './io.ts';

/** The mazes of the files that `print` is given. What is said of one names its file. */
export async function readMazes(args: Arguments, io: Io): Promise<GivenMaze[]> {
  const { values, switches, operands } = args;
  const { most } = optionsFor({ book: switches.has('book') }).count;
  if (operands.length > most) throw new InputError(say.book.tooMany(most, operands.length));
  // With a count, the rules are those of the generated mazes.
  const reading =
    values.count === undefined ? args : { ...args, values: { ...values, rules: undefined } };
  const linkTo = (maze: Maze): string | undefined =>
    values.site && !maze.recipe ? writeLink(undefined, { maze: packMaze(maze) }) : undefined;
  const given: GivenMaze[] = [];
  for (const file of operands) {
    const bytes = await readInput(file, io);
    try {
      const input = await readMaze(bytes, reading, io);
      if (!input.maze) throw new InputError(say.pictureCommand.needsCells('print'));
      const { notes, ...maze } = input.maze;
      for (const note of notes) tell(io, say.text.because(file, note));
      given.push({ maze, link: linkTo(maze) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(say.text.because(say.shell.cannotRead(file), error.phrase));
    }
  }
  return given;
}

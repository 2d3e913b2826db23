import { generateMaze } from '../core/generate.ts';
import { suitedSolver, solveMaze } from '../core/solve.ts';
import { say } from '../messages/phrase.ts';
import type { Command } from './command.ts';
import { checkExportable, exportFlags, exportSections, prepareExport } from './exporting.ts';
import { Status, tell } from './io.ts';
import { recipeFlags, recipeOf, recipeSections } from './recipe-flags.ts';
import { describeMoves } from './solving.ts';

export const command: Command = {
  flags: { solution: { summary: say.flags.solution() }, ...exportFlags, ...recipeFlags },
  sections: [...recipeSections, ...exportSections],

  async run(args, io) {
    const write = prepareExport(args, io);
    const recipe = recipeOf(args.values, io);
    await checkExportable(recipe, args);
    const maze = generateMaze(recipe);
    const solution = args.switches.has('solution')
      ? solveMaze(maze, { solver: suitedSolver(maze, {}, 'bfs') })
      : undefined;
    await write(maze, { path: solution?.path });
    const moves = describeMoves(maze, solution?.path);
    if (moves) tell(io, moves);
    if (args.values.seed === undefined) tell(io, say.shell.seed(recipe.seed));
    return Status.Done;
  },
};

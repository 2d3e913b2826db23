import { hasDrawnPath } from '../check/drawn.ts';
import { flood, UNREACHED } from '../core/distances.ts';
import { InputError } from '../core/errors.ts';
import { readOptions } from '../core/options.ts';
import { cellsInReach } from '../core/rules/paths.ts';
import { rulesOption } from '../core/rules/table.ts';
import { suitedSolver, solveMaze, solverOption } from '../core/solve.ts';
import { heuristicOption, MOST_WEIGHT, readTuning } from '../core/solvers/tuning.ts';
import { textRefusal } from '../formats/write/tile-rows.ts';
import { inWords, say } from '../messages/phrase.ts';
import type { Command } from './command.ts';
import { exportFlags, exportSections, prepareExport } from './exporting.ts';
import { inputFlags, readInput, readMaze } from './input.ts';
import { Status, tell } from './io.ts';
import { withEnds } from './places.ts';
import { rulesSection } from './recipe-flags.ts';
import { caveats, describeMoves, describeSolution, solverSection } from './solving.ts';

/** The codes of those notes that say where Clew put an end. */
const ON_ENDS = /^(reading\.(start|goal|ends)|impliedEnds)/;

export const command: Command = {
  operand: 'FILE|-',
  flags: {
    solver: { value: 'NAME', summary: say.flags.oneOf(say.flags.solver(), solverOption.choices) },
    heuristic: {
      value: 'NAME',
      summary: say.flags.oneOf(say.flags.heuristic(), heuristicOption.choices),
    },
    weight: { value: `0-${MOST_WEIGHT}`, summary: say.flags.weight() },
    diagonal: { summary: say.flags.diagonal() },

    from: { value: 'X,Y', summary: say.flags.from() },
    to: { value: 'X,Y', summary: say.flags.to() },
    ...inputFlags,
    json: { summary: say.flags.json() },
    ...exportFlags,
  },
  sections: [solverSection, rulesSection, ...exportSections],

  async run(args, io) {
    const { values, switches, operands } = args;
    if (operands.length === 0) throw new InputError(say.shell.noFile());
    const json = switches.has('json');
    const exported = values.format !== undefined || values.out !== undefined;
    if (json && exported && (values.out ?? '-') === '-') {
      throw new InputError(say.shell.jsonAndMaze());
    }
    const { solver: chosen } = readOptions({ solver: solverOption, rules: rulesOption }, values);
    const given = {
      heuristic: values.heuristic,
      weight: values.weight,
      diagonal: switches.has('diagonal'),
    };
    const tuning = readTuning(given);
    const write = prepareExport(args, io);

    const bytes = await readInput(operands[0], io);
    const input = await readMaze(bytes, args, io);
    if (!input.maze) return input.answer();
    const { notes, ...read } = input.maze;
    const maze = withEnds(read, values.from, values.to);
    const solver = values.solver?.trim() ? chosen : suitedSolver(maze, given, 'bfs');
    const solution = solveMaze(maze, { solver, ...tuning });
    const { path, visited, gaveUp } = solution;
    const region = path || maze.puzzle ? undefined : flood(maze, [maze.start]);

    const { route, drawn } = (await input.show?.(path)) ?? {};
    if (!drawn && (exported || (!json && !textRefusal(maze)))) {
      const reached = !path && maze.puzzle ? cellsInReach(maze) : region?.order;
      await write(maze, { path, reached });
    }
    const overruled = values.from !== undefined && values.to !== undefined;
    const onEnds = notes.filter(({ code }) => ON_ENDS.test(code));
    for (const note of notes) if (!overruled || !onEnds.includes(note)) tell(io, note);
    if (onEnds.length > 0 && !overruled && maze !== read) tell(io, say.shell.givenEnds());
    if (hasDrawnPath(read, bytes)) tell(io, say.checkCommand.drawnPath());
    for (const caveat of caveats(maze, solver, given)) tell(io, caveat);
    if (json) {
      // A solver that gave up has not shown that there is no path. None gives up under rules.
      const solvable = region
        ? maze.goals.some((goal) => region.distances[goal] !== UNREACHED)
        : path !== null;
      const moves = path && path.length - 1;
      const cost = maze.costs || tuning.diagonal ? solution.cost : undefined;
      io.stdout.write(
        `${JSON.stringify({ solvable, moves, cost, visited, gaveUp: gaveUp && inWords(io.words, gaveUp), route })}\n`,
      );
    } else {
      const moves = describeMoves(maze, path);
      if (moves) tell(io, moves);
      tell(io, describeSolution(maze, solver, solution));
    }
    return path ? Status.Done : Status.NoPath;
  },
};

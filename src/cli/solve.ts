import { flood, UNREACHED } from '../core/distances.ts';
import { InputError, quote } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import { readOptions } from '../core/options.ts';
import { cellsInReach } from '../core/rules/paths.ts';
import { rulesOption } from '../core/rules/table.ts';
import { solveMaze, solverOption } from '../core/solve.ts';
import { parseMaze, type ReadMaze } from '../formats/read/parse.ts';
import { textRefusal } from '../formats/write/tile-rows.ts';
import { inWords, say } from '../messages/phrase.ts';
import type { Command } from './command.ts';
import { exportFlags, exportSections, prepareExport } from './exporting.ts';
import { flagsOf } from './flags.ts';
import { readInput } from './input.ts';
import { Status, tell } from './io.ts';
import { rulesSection } from './recipe-flags.ts';
import { describeMoves, describeSolution, SHORTEST, solverSection } from './solving.ts';

const options = { solver: { ...solverOption, initial: SHORTEST } };

export const command: Command = {
  operand: 'FILE|-',
  flags: {
    ...flagsOf(options),
    rules: { value: 'NAME', summary: say.flags.rules() },
    from: { value: 'X,Y', summary: say.flags.from() },
    to: { value: 'X,Y', summary: say.flags.to() },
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
    const { solver, rules } = readOptions({ ...options, rules: rulesOption }, values);
    const write = prepareExport(args, io);

    const { notes, ...read } = readMaze(await readInput(operands[0], io), rules);
    const maze = withEnds(read, values.from, values.to);
    const solution = solveMaze(maze, { solver });
    const { path, visited, gaveUp } = solution;
    const region = path || maze.puzzle ? undefined : flood(maze, [maze.start]);

    if (exported || (!json && !textRefusal(maze))) {
      const reached = !path && maze.puzzle ? cellsInReach(maze) : region?.order;
      await write(maze, { path, reached });
    }
    for (const note of notes) tell(io, note);
    if (notes.length > 0 && maze !== read) tell(io, say.shell.givenEnds());
    if (json) {
      // A solver that gave up has not shown that there is no path. None gives up under rules.
      const solvable = region
        ? maze.goals.some((goal) => region.distances[goal] !== UNREACHED)
        : path !== null;
      const moves = path && path.length - 1;
      io.stdout.write(
        `${JSON.stringify({ solvable, moves, visited, gaveUp: gaveUp && inWords(io.words, gaveUp) })}\n`,
      );
    } else {
      const moves = describeMoves(maze, path);
      if (moves) tell(io, moves);
      tell(io, describeSolution(maze, solver, solution));
    }
    return path ? Status.Done : Status.NoPath;
  },
};

/** As `parseMaze`, but advice on the rules names the flag. */
function readMaze(bytes: Uint8Array, rules: string): ReadMaze {
  try {
    return parseMaze(bytes, { rules });
  } catch (error) {
    const { code } = say.puzzleFiles.maybePuzzle('', '');
    if (!(error instanceof InputError) || error.phrase.code !== code) throw error;
    throw new InputError({ ...say.shell.maybePuzzle('', ''), values: error.phrase.values });
  }
}

function withEnds(maze: Maze, from?: string, to?: string): Maze {
  if (from === undefined && to === undefined) return maze;
  return {
    grid: maze.grid,
    passages: maze.passages,
    puzzle: maze.puzzle,
    start: from === undefined ? maze.start : readCell(maze, '--from', from),
    goals: to === undefined ? maze.goals : [readCell(maze, '--to', to)],
  };
}

function readCell({ grid }: Maze, flag: string, typed: string): number {
  const { lattice } = grid.layout;
  if (!lattice) throw new InputError(say.shell.needsRows(flag, grid.plan.shape));
  const match = /^[([\s]*(-?\d+)\s*[,;x\s]\s*(-?\d+)[)\]\s]*$/i.exec(typed.normalize('NFKC'));
  if (!match) throw new InputError(say.shell.badPlace(flag, quote(typed)));
  const [x, y] = [Number(match[1]), Number(match[2])];
  const { columns, rows } = lattice;
  if (x < 0 || x >= columns || y < 0 || y >= rows) {
    throw new InputError(say.shell.outside(flag, x, y, columns - 1, rows - 1));
  }
  if (!grid.has(y * columns + x)) throw new InputError(say.shell.inWall(flag, x, y));
  return y * columns + x;
}

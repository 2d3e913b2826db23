import { hasDrawnPath } from '../check/drawn.ts';
import { describePerfection, judgeMaze } from '../check/perfection.ts';
import { describeVerdict, judgeAnswer } from '../check/verdict.ts';
import { InputError, quote } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import { decodeText } from '../formats/read/decode-text.ts';
import { parseMaze } from '../formats/read/parse.ts';
import { unlessRefused } from '../formats/refusals.ts';
import { inWords, say, type Phrase } from '../messages/phrase.ts';
import type { Command } from './command.ts';
import { showFlaws, showVerdict } from './faults.ts';
import { hasFlag, type Arguments } from './flags.ts';
import { inputFlags, readInput, readMaze } from './input.ts';
import { lineOf, Status, tell, type Io } from './io.ts';
import { secondsOption, tryProgram } from './trials/trials.ts';

export const command: Command = {
  operand: 'MAZE [ANSWER]',
  // More than two may be a program without its `--`.
  mostOperands: Infinity,
  runsPrograms: true,
  flags: {
    ...inputFlags,
    seconds: { value: 'N', summary: say.trials.seconds(secondsOption.initial) },

    json: { summary: say.flags.json() },
  },
  sections: [
    { title: say.trials.title(), rows: [['-- PROGRAM [ARGUMENTS]', say.trials.protocol()]] },
  ],

  async run(args, io) {
    const { values, operands, program } = args;
    const [mazeFile, answerFile, stray] = operands;
    if (program) {
      const readsMaze = Object.keys(inputFlags).some((name) => hasFlag(args, name));
      if (mazeFile !== undefined || readsMaze) {
        throw new InputError(say.trials.ownMaze());
      }
      return tryProgram(program, args, io);
    }
    if (values.seconds !== undefined) throw new InputError(say.trials.secondsAlone());
    if (mazeFile === undefined) throw new InputError(say.checkCommand.noFile());
    if (mazeFile === '-' && answerFile === '-') throw new InputError(say.checkCommand.oneInput());

    const files: Uint8Array[] = [];
    try {
      if (stray !== undefined) throw new InputError(say.shell.stray(quote(stray)));
      for (const name of operands) files.push(await readInput(name, io));
      return await checkFiles(files, args, io);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (areSwapped(files)) throw new InputError(say.checkCommand.swapped(answerFile, mazeFile));
      if (!isProgram(mazeFile, files[0])) throw error;
      throw new InputError(say.checkCommand.maybeProgram(error.phrase, operands.join(' ')));
    }
  },
};

async function checkFiles([bytes, answer]: Uint8Array[], args: Arguments, io: Io): Promise<number> {
  const input = await readMaze(bytes, args, io);
  if (!input.maze) throw new InputError(say.pictureCommand.needsCells('check'));
  const { notes, ...maze } = input.maze;
  const json = args.switches.has('json');
  if (!answer && !hasDrawnPath(maze, bytes)) return checkMaze(maze, json, io);
  for (const note of notes) tell(io, note);
  return checkAnswer(maze, decodeText(answer ?? bytes), json, io);
}

/** True where the first file sets out from the start of a maze in the second. */
function areSwapped([first, second]: Uint8Array[]): boolean {
  const verdict = second && unlessRefused(() => judgeAnswer(parseMaze(second), decodeText(first)));
  return verdict !== undefined && (verdict.kind === 'no-path' || verdict.cells.length > 0);
}

/** A command such as `python3` is no file here, and a compiled program is no text. */
function isProgram(name: string, bytes?: Uint8Array): boolean {
  if (/\.(py|js|jar|exe|sh)$|\ba\.out$/.test(name)) return true;
  return !/\.[a-z]+$/i.test(name) && (!bytes || bytes.includes(0));
}

function checkAnswer(maze: Maze, answer: string, json: boolean, io: Io): number {
  const verdict = judgeAnswer(maze, answer);
  const { valid, moves, fewest, cost, cheapest } = verdict;
  const problem = verdict.problem && inWords(io.words, verdict.problem);
  if (!json) io.stdout.write(showVerdict(maze, verdict, io));
  report(io, describeVerdict(verdict), json && { valid, moves, fewest, cost, cheapest, problem });
  return valid ? Status.Done : Status.Wrong;
}

function checkMaze(maze: Maze, json: boolean, io: Io): number {
  const perfection = judgeMaze(maze);
  const { perfect, loops, cutOff } = perfection;
  if (!json) io.stdout.write(showFlaws(maze, perfection, io));
  report(io, describePerfection(perfection), json && { perfect, loops, cutOff: cutOff.length });
  return perfect ? Status.Done : Status.Wrong;
}

/** The sentences are the output proper, unless JSON takes their place. */
function report(io: Io, sentences: readonly Phrase[], json: object | false): void {
  if (json) io.stdout.write(`${JSON.stringify(json)}\n`);
  for (const sentence of sentences) (json ? io.stderr : io.stdout).write(lineOf(io, sentence));
}

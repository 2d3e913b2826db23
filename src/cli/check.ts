import { hasDrawnPath } from '../check/drawn.ts';
import { describePerfection, judgeMaze } from '../check/perfection.ts';
import { describeVerdict, judgeAnswer } from '../check/verdict.ts';
import { InputError } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import { decodeText } from '../formats/read/decode-text.ts';
import { inWords, say, type Phrase } from '../messages/phrase.ts';
import type { Command } from './command.ts';
import { showFlaws, showVerdict } from './faults.ts';
import { hasFlag } from './flags.ts';
import { inputFlags, readInput, readMaze } from './input.ts';
import { lineOf, Status, tell, type Io } from './io.ts';
import { secondsOption, tryProgram } from './trials/trials.ts';

export const command: Command = {
  operand: 'MAZE [ANSWER]',
  mostOperands: 2,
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
    const { values, switches, operands, program } = args;
    const [mazeFile, answerFile] = operands;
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

    const bytes = await readInput(mazeFile, io);
    const input = await readMaze(bytes, args, io);
    if (!input.maze) throw new InputError(say.pictureCommand.needsCells('check'));
    const { notes, ...maze } = input.maze;
    const json = switches.has('json');
    if (answerFile === undefined && !hasDrawnPath(maze, bytes)) return checkMaze(maze, json, io);
    const answer = answerFile === undefined ? bytes : await readInput(answerFile, io);
    for (const note of notes) tell(io, note);
    return checkAnswer(maze, decodeText(answer), json, io);
  },
};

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

import { existsSync, readFileSync } from 'node:fs';
import type { Counting } from '../../check/route.ts';
import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { idsOf, readOption } from '../../core/options.ts';
import { parseMaze } from '../../formats/read/parse.ts';
import { toText } from '../../formats/write/text.ts';
import { inWords, say, type Phrase } from '../../messages/phrase.ts';
import { showVerdict } from '../faults.ts';
import type { Arguments } from '../flags.ts';
import { lineOf, Status, type Io } from '../io.ts';
import { openOutput } from '../output.ts';
import { judgeRun, type Result } from './judge-run.ts';
import { runProgram, type ProgramRun } from './run-program.ts';
import { series } from './series.ts';

export const secondsOption = { least: 1, most: 3600, initial: 10 };

interface Attempt {
  readonly id: keyof typeof series;
  /** What the program was given, and that as a maze. */
  readonly text: string;
  readonly maze: Maze;
  readonly run: ProgramRun;
}

type Trial = Omit<Attempt, 'run'> & Result;

/** Runs a solver on the whole series, says how each maze went, and saves the first that fails. */
export async function tryProgram(
  program: readonly string[],
  { values, switches }: Arguments,
  io: Io,
): Promise<number> {
  if (!program[0]) throw new InputError(say.trials.noProgram());
  const seconds = readOption('--seconds', secondsOption, values.seconds);
  const json = switches.has('json');
  const stream = json ? io.stderr : io.stdout;
  const print = (line: Phrase): boolean => stream.write(lineOf(io, line));

  const attempt = async (id: Attempt['id']): Promise<Attempt> => {
    const text = toText(series[id](), { style: 'tiles' });
    return {
      id,
      text,
      maze: parseMaze(text),
      run: await runProgram(program, text, seconds, io.env),
    };
  };
  // A program's first valid path settles how it counts. The tiny maze is too short to show that.
  const small = await attempt('small');
  let counting = countingOf(judgeRun(small.maze, small.run, seconds));
  const trials: Trial[] = [];
  for (const id of idsOf(series)) {
    const { run, ...given } = id === small.id ? small : await attempt(id);
    const trial = { ...given, ...judgeRun(given.maze, run, seconds, counting) };
    counting ??= countingOf(trial);
    trials.push(trial);
    print(rowOf(trial));
  }

  const failures = trials.filter(({ passed }) => !passed);
  const longer = trials.filter(({ verdict }) => verdict?.moves !== verdict?.fewest);
  const smallest = failures.at(0);
  const saved = smallest && (await save(smallest.text, io));
  stream.write('\n');
  if (smallest?.verdict && !json) stream.write(showVerdict(smallest.maze, smallest.verdict, io));
  for (const note of smallest?.verdict?.notes ?? []) print(note);
  if (smallest?.id === 'deep') print(say.trials.deepHint());
  print(
    saved
      ? say.trials.someFailed(failures.length, trials.length, saved)
      : say.trials.allPassed(trials.length, longer.length),
  );
  if (json) {
    const mazes = trials.map((trial) => dataOf(trial, io));
    io.stdout.write(`${JSON.stringify({ valid: !saved, saved, mazes })}\n`);
  }
  return saved ? Status.Wrong : Status.Done;
}

function countingOf({ passed, verdict }: Result): Counting | undefined {
  return passed ? verdict?.notes[0] : undefined;
}

function rowOf({ id, maze, passed, finding }: Trial): Phrase {
  const { columns, rows } = maze.grid.plan;
  const result = say.trials[passed ? 'passed' : 'failed']();
  return say.trials.row(result, say.trials.mazes[id](), `${columns}x${rows}`, finding);
}

function dataOf({ id, passed, verdict, finding }: Trial, { words }: Io): object {
  const problem = passed ? undefined : inWords(words, finding);
  return { name: id, valid: passed, moves: verdict?.moves, fewest: verdict?.fewest, problem };
}

/** Resolves to the file's name. A file that holds anything else is left alone. */
async function save(text: string, io: Io): Promise<string> {
  for (let number = 1; ; number++) {
    const out = number === 1 ? 'failed-maze.txt' : `failed-maze-${number}.txt`;
    if (!existsSync(out)) {
      await openOutput({ values: { out }, switches: new Set() }, io).write([text]);
      return out;
    }
    if (readFileSync(out, 'utf8') === text) return out;
  }
}

import type { Counting } from '../../check/route.ts';
import { judgeAnswer, type Verdict } from '../../check/verdict.ts';
import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { resultOrRefusal } from '../../formats/refusals.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { MOST_MEGABYTES, type ProgramRun } from './run-program.ts';

const LONGEST_COMPLAINT = 160;

export interface Result {
  readonly passed: boolean;
  readonly finding: Phrase;
  /** Absent where no answer could be read. */
  readonly verdict?: Verdict;
}

/** What a run of a solver comes to. A crash or a hang is a result like any other. */
export function judgeRun(
  maze: Maze,
  run: ProgramRun,
  seconds: number,
  counting?: Counting,
): Result {
  const { output, status, signal, over } = run;
  const failure = (finding: Phrase): Result => ({ passed: false, finding });
  if (over === 'time') return failure(say.trials.tooSlow(seconds));
  if (over === 'output') return failure(say.trials.tooMuch(MOST_MEGABYTES));
  if (signal) return failure(withComplaint(say.trials.crashed(signal), run));
  const result = output.trim() ? judgeOutput(maze, output, counting) : failure(say.trials.silent());
  // A right answer passes with any status: many programs end "no path" with 1.
  if (result.passed || status === 0 || (result.verdict && !run.errors.trim())) return result;
  return failure(withComplaint(say.trials.ended(status!), run));
}

function judgeOutput(maze: Maze, output: string, counting?: Counting): Result {
  const verdict = resultOrRefusal(() => judgeAnswer(maze, output, { counting }));
  if (verdict instanceof InputError) return { passed: false, finding: verdict.phrase };
  return { passed: verdict.valid, finding: findingOf(verdict), verdict };
}

function findingOf({ problem, moves, fewest }: Verdict): Phrase {
  if (problem) return problem;
  if (moves === null) return say.trials.noPath();
  return moves === fewest ? say.trials.moves(moves) : say.trials.longer(moves, fewest!);
}

/** Adds the line of standard error that says what happened: Python's is last, and Java's first. */
function withComplaint(finding: Phrase, { errors }: ProgramRun): Phrase {
  const lines = errors.trim().split(/\s*\n\s*/);
  const complaint =
    lines.findLast((line) => /(error|exception)\b(?!\.)|overflow/i.test(line)) ?? lines.at(-1);
  return complaint ? say.text.because(finding, complaint.slice(0, LONGEST_COMPLAINT)) : finding;
}

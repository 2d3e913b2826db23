import { InputError } from '../../core/errors.ts';
import { choice, readOption, type ChoiceOption, type NumberOption } from '../../core/options.ts';
import { commonOptions } from '../../core/recipe.ts';
import { solverOption } from '../../core/solve.ts';
import { readTuning } from '../../core/solvers/tuning.ts';
import type { LinkParts } from '../../formats/link.ts';
import { say } from '../../messages/phrase.ts';
import { optionsFor } from '../learn/search-options.ts';
import { LAST_STEP, WATCHES, type Lesson } from '../learn/state.ts';
import type { State } from '../state.ts';

export const FEWEST_COMPARED = 2;
export const MOST_COMPARED = 4;

const watchOption = choice(WATCHES);
const switchOption = choice(['0', '1', 'off', 'on', 'false', 'true', 'no', 'yes']);
const counting: NumberOption = {
  least: 0,
  most: LAST_STEP,
  initial: 0,
};

/** The parts of a link that lead to the present moment of a lesson. */
export function lessonParts({ lesson, mode, bookmark, current }: State): LinkParts {
  const { watch } = lesson;
  const { heuristic, weight, diagonal } = current ? optionsFor(lesson, current.maze) : {};
  const waits = mode.kind === 'distance' && !mode.distances;
  const step = watch === 'distance' || watch === 'answer' ? 0 : bookmark.step;
  return {
    watch: watch === watchOption.initial ? undefined : watch,
    solver: watch === 'solver' ? lesson.solver : undefined,
    compare: watch === 'solvers' || watch === 'generators' ? lesson[watch].join() : undefined,
    yours: watch === 'solvers' && lesson.yours ? '1' : undefined,
    from: watch === 'distance' ? lesson.from?.toString() : undefined,
    heuristic,
    weight: weight === 1 ? undefined : weight?.toString(),
    diagonal: diagonal ? '1' : undefined,
    predict: lesson.predict && watch === 'solver' ? '1' : undefined,
    lesson: lesson.ready,
    step: step > 0 || waits ? String(step) : undefined,
  };
}

export interface Moment {
  readonly lesson: Lesson;
  readonly step: number;
  /** True for a distance map that is not shown yet. */
  readonly waits: boolean;
}

/** The lesson of a link, with `usual` for what it leaves out. */
export function readLesson(parts: LinkParts, usual: Lesson): Moment {
  const watch = readOption('watch', watchOption, parts.watch);
  const compare = (kind: typeof watch): string | undefined =>
    watch === kind ? parts.compare : undefined;
  const { heuristic, weight } = readTuning({ heuristic: parts.heuristic, weight: parts.weight });
  const lesson = {
    ...usual,
    tuning: { ...(parts.heuristic && { heuristic }), weight, diagonal: isOn('diagonal', parts) },
    predict: isOn('predict', parts),
    yours: isOn('yours', parts),
    watch,
    solver: readOption('solver', solverOption, parts.solver),
    solvers: readCompared(solverOption, compare('solvers')) ?? usual.solvers,
    generators: readCompared(commonOptions.algo, compare('generators')) ?? usual.generators,
    from: parts.from === undefined ? undefined : readOption('from', counting, parts.from),
  };
  const step = watch === 'answer' ? LAST_STEP : readOption('step', counting, parts.step);
  return { lesson, step, waits: watch === 'distance' && parts.step === '0' };
}

function isOn(name: string, parts: LinkParts): boolean {
  return ['1', 'on', 'true', 'yes'].includes(readOption(name, switchOption, parts[name]));
}

function readCompared<Id extends string>(
  option: ChoiceOption<Id>,
  text?: string,
): Id[] | undefined {
  if (text === undefined) return undefined;
  const names = text.split(/[,;\s]+/).filter(Boolean);
  const ids = [...new Set(names.map((name) => readOption('compare', option, name) as Id))];
  if (ids.length < FEWEST_COMPARED || ids.length > MOST_COMPARED) {
    throw new InputError(say.studying.compareCount(FEWEST_COMPARED, MOST_COMPARED));
  }
  return ids;
}

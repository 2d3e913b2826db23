import { decodeMaze } from '../../formats/maze/codec.ts';
import { say } from '../../messages/phrase.ts';
import type { App } from '../app.ts';
import { arrive, fetchMaze, showMaze } from '../mazes/opening.ts';
import { reportFailure, showChooser } from '../messages.ts';
import { Keeper, keepOpened } from '../mine/keeper.ts';
import { modeIf, tabOf } from '../mode.ts';
import { startLesson, teach } from './lesson.ts';
import {
  answerOf,
  ANSWERS_ENTRY,
  BETWEEN_ANSWERS,
  isChecking,
  keyOfAnswer,
  storedAnswers,
} from './kept-answer.ts';
import { LAST_STEP } from './state.ts';

/** A longer answer would slow the field and fill the storage, so it is held as a file. */
export const LONGEST_SHOWN = 100_000;
/** Characters of all answers together. The oldest make room, as runs need the same store. */
const MOST_STORED = 500_000;
const TYPING_PAUSE_MS = 300;

/** Takes what the student's program printed for the maze on the stage, and checks it. */
export async function giveAnswer(app: App, given: File | string): Promise<void> {
  try {
    hold(app, await asSource(given));
    showChooser(app);
    checkNow(app);
  } catch (error) {
    reportFailure(app, error);
  }
}

/** The same, once the typing has paused. */
export function typeAnswer(app: App, text: string): void {
  hold(app, text);
  const { answers } = app.getState();
  app.platform.clock.after(TYPING_PAUSE_MS, () => {
    if (app.getState().answers === answers) checkNow(app);
  });
}

/** Puts the maze that the answer holds on the stage, and checks the answer against that. */
export async function openAnswerMaze(app: App): Promise<void> {
  const state = app.getState();
  const other = modeIf('learn', state.mode)?.check?.other;
  const source = answerOf(state);
  if (!other) return;
  try {
    const arrival = await fetchMaze(
      app,
      {},
      {
        label: say.busy.opening(),
        runner: app.runners.make,
        job: () => keepOpened(decodeMaze(other), new Keeper(app, say.mazes.pasted())),
      },
    );
    showMaze(app, arrival, 'new');
    hold(app, source);
    if (tabOf(app.getState().mode) === 'learn') startLesson(app, LAST_STEP, false);
    else arrive(app);
  } catch (error) {
    reportFailure(app, error);
  }
}

async function asSource(given: File | string): Promise<File | string> {
  if (typeof given !== 'string') return given.size > LONGEST_SHOWN ? given : given.text();
  return given.length > LONGEST_SHOWN ? new File([given], '') : given;
}

function hold(app: App, source: File | string): void {
  const { current, answers } = app.getState();
  if (!current) return;
  const key = keyOfAnswer(current);
  app.setState({ answers: new Map(answers).set(key, source), error: undefined });
  store(app, key, typeof source === 'string' && source.length <= LONGEST_SHOWN ? source : '');
}

/** Reads the store afresh, since another tab may have added to it. */
function store({ texts }: App, key: string, text: string): void {
  let room = MOST_STORED;
  const entries = [[key, text], ...storedAnswers(texts).filter(([other]) => other !== key)]
    .filter(([, answer]) => answer && !answer.includes(BETWEEN_ANSWERS))
    .map((entry) => entry.join('\n'))
    .filter((entry) => (room -= entry.length) >= 0);
  texts.write(ANSWERS_ENTRY, entries.join(BETWEEN_ANSWERS) || null);
}

function checkNow(app: App): void {
  if (isChecking(app.getState())) startLesson(app, LAST_STEP, false);
}

/** Puts the answer beside Clew's solvers: on terrain, beside those that mind costs. */
export function compareAnswer(app: App): void {
  const weighted = app.getState().current?.maze.costs && {
    solvers: ['dijkstra', 'astar'] as const,
  };
  teach(app, { watch: 'solvers', yours: true, ...weighted });
}

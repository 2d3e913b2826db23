import { placeOf } from '../../game/places.ts';
import { nextQuestion, objection, PREDICTABLE } from '../../game/prediction.ts';
import { say } from '../../messages/phrase.ts';
import { updateMode, type App } from '../app.ts';
import { modeIf } from '../mode.ts';
import type { State } from '../state.ts';
import { seek } from './playback.ts';
import { NEW_QUIZ, type Track } from './state.ts';

export function canPredict({ lesson, current }: State): boolean {
  return lesson.watch === 'solver' && PREDICTABLE.includes(lesson.solver) && !current?.maze.puzzle;
}

export function isPredicting(state: State): boolean {
  return state.lesson.predict === true && canPredict(state);
}

/** The search whose next cell the student is to pick, if there is one. */
export function quizTrack(state: State): Track | undefined {
  return isPredicting(state) ? modeIf('learn', state.mode)?.playback?.tracks[0] : undefined;
}

export function setPredicting(app: App, predict: boolean): void {
  app.setState(({ lesson }) => ({ lesson: { ...lesson, predict } }));
  updateMode(app, 'learn', { quiz: undefined, spotlight: undefined });
  const cursor = quizTrack(app.getState())?.cursor;
  if (cursor) seek(app, nextQuestion(cursor, cursor.position) ?? nextQuestion(cursor, 0) ?? 0);
}

/** Judges the student's pick. A right one shows the step, and goes on to the next choice. */
export function predict(app: App, cell: number): void {
  const state = app.getState();
  const cursor = quizTrack(state)?.cursor;
  const question = cursor && nextQuestion(cursor, cursor.position);
  if (question === undefined || !cursor) return;
  if (question > cursor.position) return seek(app, question);

  const quiz = modeIf('learn', state.mode)?.quiz ?? NEW_QUIZ;
  const wrong = objection(cursor, cell);
  const fresh = quiz.question !== question;
  const tally = {
    question,
    asked: quiz.asked + Number(fresh),
    right: quiz.right + Number(fresh && !wrong),
  };
  if (wrong)
    return updateMode(app, 'learn', {
      quiz: { ...tally, said: wrong, at: question },
      spotlight: cell,
    });
  seek(app, question + 1);
  const taken = cursor.board.head;
  const said =
    taken === cell ? say.predict.right() : say.predict.alsoRight(placeOf(cursor.board.grid, taken));
  const at = nextQuestion(cursor, question + 1) ?? cursor.length;
  seek(app, at);
  updateMode(app, 'learn', { quiz: { ...tally, said, at } });
}

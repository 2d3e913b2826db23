import type { Current, State } from '../state.ts';

/** What a student's program printed, and the maze that it was for. Only the last is kept. */
export interface Answer {
  readonly key: string;
  readonly source: File | string;
}

/** In the small store: the key on one line, and then the text. */
export const ANSWER_ENTRY = 'answer';

export function readAnswer(entry: string): Answer {
  const [key] = entry.split('\n', 1);
  return { key, source: entry.slice(key.length + 1) };
}

/** An answer fits a maze in every view. */
export function keyOfAnswer(current: Current): string {
  return (current.onMap ?? current).key;
}

/** The answer to the maze on the stage, which is empty where none was given. */
export function answerOf({ answer, current }: State): File | string {
  return current && answer?.key === keyOfAnswer(current) ? answer.source : '';
}

export function isChecking({ mode, lesson }: State): boolean {
  return mode.kind === 'learn' && lesson.watch === 'answer';
}

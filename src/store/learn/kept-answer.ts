import type { Texts } from '../storage/texts.ts';
import type { Current, State } from '../state.ts';

/** What a student's program printed, by the key of the maze that it was for. */
export type Answers = ReadonlyMap<string, File | string>;

/** In the small store, newest first: each answer's key on one line, and then its text. */
export const ANSWERS_ENTRY = 'answer';
export const BETWEEN_ANSWERS = '\0';

export function storedAnswers(texts: Texts): [key: string, text: string][] {
  const entries = texts.read(ANSWERS_ENTRY, (text) => text.split(BETWEEN_ANSWERS)) ?? [];
  return entries.map((entry) => {
    const [key] = entry.split('\n', 1);
    return [key, entry.slice(key.length + 1)];
  });
}

/** An answer fits a maze in every view. */
export function keyOfAnswer(current: Current): string {
  return (current.onMap ?? current).key;
}

/** The answer to the maze on the stage, which is empty where none was given. */
export function answerOf({ answers, current }: State): File | string {
  return (current && answers?.get(keyOfAnswer(current))) ?? '';
}

export function isChecking({ mode, lesson }: State): boolean {
  return mode.kind === 'learn' && lesson.watch === 'answer';
}

import {
  languageAmong,
  languages,
  loadLessonWords,
  type LanguageId,
} from '../messages/languages.ts';
import { inWords, type Phrase } from '../messages/phrase.ts';
import type { App } from './app.ts';
import { reportMissingCode } from './messages.ts';
import { tabOf } from './mode.ts';
import type { State } from './state.ts';

/** That of the link, else the one chosen in Settings, else the browser's. */
export function languageOf({ linkLanguage, profile, surroundings }: State): LanguageId {
  const tags = [linkLanguage, profile.settings.language, ...surroundings.languages];
  return languageAmong(tags) ?? 'en';
}

/** Loads the words of the language in use, now and whenever that changes; on Learn, those of lessons too. */
export function keepWords(app: App): void {
  const learning = ({ mode }: State): boolean => tabOf(mode) === 'learn';
  const load = async (): Promise<void> => {
    const state = app.getState();
    const language = languageOf(state);
    const [words, lessonWords] = await Promise.all([
      languages[language].load(),
      learning(state) ? loadLessonWords(language) : undefined,
    ]);
    const now = app.getState();
    if (language === languageOf(now) && learning(now) === learning(state))
      app.setState({ words, lessonWords });
  };
  const begin = (): void => void load().catch(() => reportMissingCode(app));
  app.subscribe((state, before) => {
    if (languageOf(state) !== languageOf(before) || learning(state) !== learning(before)) begin();
  });
  begin();
}

/** A phrase as text that is to be stored or sent. */
export async function textOf(app: App, phrase: Phrase): Promise<string> {
  const state = app.getState();
  return inWords(state.words ?? (await languages[languageOf(state)].load()), phrase);
}

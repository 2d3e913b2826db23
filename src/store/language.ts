import { languageAmong, languages, type LanguageId } from '../messages/languages.ts';
import { inWords, type Phrase } from '../messages/phrase.ts';
import type { App } from './app.ts';
import { reportMissingCode } from './messages.ts';
import type { State } from './state.ts';

/** That of the link, else the one chosen in Settings, else the browser's. */
export function languageOf({ linkLanguage, profile, surroundings }: State): LanguageId {
  const tags = [linkLanguage, profile.settings.language, ...surroundings.languages];
  return languageAmong(tags) ?? 'en';
}

/** Loads the words of the language in use, now and whenever that changes. */
export function keepWords(app: App): void {
  const load = async (): Promise<void> => {
    const language = languageOf(app.getState());
    const words = await languages[language].load();
    if (language === languageOf(app.getState())) app.setState({ words });
  };
  const begin = (): void => void load().catch(() => reportMissingCode(app));
  app.subscribe((state, before) => {
    if (languageOf(state) !== languageOf(before)) begin();
  });
  begin();
}

/** A phrase as text that is to be stored or sent. */
export async function textOf(app: App, phrase: Phrase): Promise<string> {
  const state = app.getState();
  return inWords(state.words ?? (await languages[languageOf(state)].load()), phrase);
}

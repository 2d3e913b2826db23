import { languageAmong, languages, type LanguageId } from '../messages/languages.ts';
import { inWords, type Phrase, type SomeWords } from '../messages/phrase.ts';
import type { FirstWords, Words } from '../messages/words.ts';
import type { App } from './app.ts';
import { reportMissingCode } from './messages.ts';
import type { State } from './state.ts';

/** That of the link, else the one chosen in Settings, else the browser's. */
export function languageOf({ linkLanguage, profile, surroundings }: State): LanguageId {
  const tags = [linkLanguage, profile.settings.language, ...surroundings.languages];
  return languageAmong(tags) ?? 'en';
}

/** Loads the first words now, and all of another language whenever one is chosen. */
export function keepWords(app: App): void {
  const report = (): void => reportMissingCode(app);
  app.subscribe((state, before) => {
    if (languageOf(state) !== languageOf(before)) loadAllWords(app).catch(report);
  });
  languages[languageOf(app.getState())].loadFirst().then((first) => {
    // The cast is safe: messages.test.ts checks that the first load reads only these words.
    if (!app.getState().words)
      app.setState({ words: untilTheRest(app, first) as Words & SomeWords });
  }, report);
}

export async function loadAllWords(app: App): Promise<Words> {
  const language = languageOf(app.getState());
  const words = await languages[language].load();
  if (language !== languageOf(app.getState())) return loadAllWords(app);
  if (words !== app.getState().words) app.setState({ words });
  return words;
}

/** The first words. A phrase that they lack shows as "…" while the rest of the catalogue loads. */
function untilTheRest(app: App, first: FirstWords): FirstWords & SomeWords {
  let standIn = '…';
  let loading: Promise<unknown> | undefined;
  const lacking = (): string => {
    loading ??= loadAllWords(app).catch(() => {
      standIn = first.failures.missingCode;
      reportMissingCode(app);
    });
    return standIn;
  };
  return { ...first, lacking };
}

/** A phrase as text that is to be stored or sent. */
export async function textOf(app: App, phrase: Phrase): Promise<string> {
  const { words } = app.getState();
  const known = words && phrase.code.split('.')[0] in words;
  return inWords(known ? words : await loadAllWords(app), phrase);
}

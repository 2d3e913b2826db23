import {
  languageAmong,
  languages,
  loadEditorWords,
  loadLessonWords,
  loadPictureWords,
  loadPrintWords,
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

const learning = ({ mode }: State): boolean => tabOf(mode) === 'learn';
const making = ({ mode, words }: State): boolean =>
  tabOf(mode) === 'make' || (words !== undefined && 'brushes' in words);
/** Once loaded, the words of printing stay: a job that is in hand may yet need them. */
const printing = ({ editor, words }: State): boolean =>
  editor.section === 'worksheet' || (words !== undefined && 'printDesk' in words);

function callsForOthers(state: State, before: State): boolean {
  return [languageOf, learning, making, printing].some((part) => part(state) !== part(before));
}

/** Loads the words of the language in use. Learn needs those of lessons too, and for answers those of files. */
async function loadWords(app: App): Promise<void> {
  const state = app.getState();
  const language = languageOf(state);
  const [words, lessonWords, pictureWords, printWords, editorWords] = await Promise.all([
    languages[language].load(),
    learning(state) ? loadLessonWords(language) : undefined,
    learning(state) || state.opensFiles ? loadPictureWords(language) : undefined,
    printing(state) ? loadPrintWords(language) : undefined,
    making(state) ? loadEditorWords(language) : undefined,
  ]);
  const now = app.getState();
  if (!callsForOthers(now, state) && now.opensFiles === state.opensFiles)
    app.setState({
      words: { ...words, ...pictureWords, ...printWords, ...editorWords },
      lessonWords,
    });
}

/** Adds the words for files and pictures, which a refusal may need as much as a success. */
export function loadFileWords(app: App): Promise<void> {
  app.setState({ opensFiles: true });
  return loadWords(app);
}

/** Loads the words now, and whenever the language or the tab calls for others. */
export function keepWords(app: App): void {
  const begin = (): void => void loadWords(app).catch(() => reportMissingCode(app));
  app.subscribe((state, before) => {
    if (callsForOthers(state, before)) begin();
  });
  begin();
}

/** A phrase as text that is to be stored or sent. */
export async function textOf(app: App, phrase: Phrase): Promise<string> {
  const state = app.getState();
  return inWords(state.words ?? (await languages[languageOf(state)].load()), phrase);
}

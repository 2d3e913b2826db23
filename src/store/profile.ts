import type { ThemeId } from '../draw/themes.ts';
import {
  mergeProfiles,
  NEW_PROFILE,
  readProfile,
  withSettings,
  writeProfile,
  type Settings,
} from '../formats/save/profile.ts';
import { localDate } from '../game/calendar.ts';
import type { LanguageId } from '../messages/languages.ts';
import type { App } from './app.ts';
import type { State } from './state.ts';
import { announce } from './storage/news.ts';

const ENTRY = 'profile';

export function themeOf({ profile: { settings }, surroundings }: State): ThemeId {
  return settings.theme === 'system' ? surroundings.theme : settings.theme;
}

export function today({ platform }: Pick<App, 'platform'>): string {
  return localDate(platform.clock.date());
}

/**
 * Merges the profile with the stored one, and with a `changed` one, losing nothing of any. False
 * where the result could not be stored.
 */
export function keepProfile(app: App, changed = NEW_PROFILE): boolean {
  const { profile: before } = app.getState();
  const stored = app.texts.read(ENTRY, readProfile) ?? NEW_PROFILE;
  const profile = [stored, changed].reduce(mergeProfiles, before);
  const text = writeProfile(profile);
  if (text !== writeProfile(stored) || !app.texts.isStored(ENTRY)) {
    app.texts.write(ENTRY, text);
    if (app.texts.isStored(ENTRY)) announce(app, { of: 'profile' });
  }
  app.setState({ profile, cannotSave: app.texts.hasUnwritten });
  return app.texts.isStored(ENTRY);
}

export function changeSettings(app: App, changes: Partial<Settings>): void {
  keepProfile(app, withSettings(app.getState().profile, changes, app.platform.clock.date()));
}

export function chooseLanguage(app: App, language: LanguageId): void {
  changeSettings(app, { language });
  app.setState({ linkLanguage: undefined });
}

export function countDaily(app: App, date: string): void {
  keepProfile(app, { ...NEW_PROFILE, dailies: [date] });
}

export function awardStars(app: App, level: number, count: number): void {
  const stars = Array.from({ length: level }, (_, at) => (at === level - 1 ? count : 0));
  keepProfile(app, { ...NEW_PROFILE, stars });
}

/** Notes whether the player last steered by keys or by touch. */
export function noteControls(app: App, usesKeys: boolean): void {
  if (app.getState().usesKeys !== usesKeys) app.setState({ usesKeys });
}

import * as v from 'valibot';
import { idsOf } from '../../core/options.ts';
import { LEVEL_COUNT, mergeProgress, MOST_STARS } from '../../game/journey/journey.ts';
import { say } from '../../messages/phrase.ts';
import { count, readVersioned, writeVersioned, type Described } from '../encoding/versioned.ts';
import { dateSchema, levelSchema } from './record.ts';

/** What a player keeps that belongs to no one maze. */
export type Profile = Described<typeof profileSchema>;
export type Settings = Profile['settings'];

export const profileSchema = v.object({
  settings: v.object({
    theme: v.picklist(['system', 'light', 'dark', 'contrast', 'terminal']),
    sound: v.boolean(),
    /** Decides nothing, since fog is a view. Earlier releases refuse a profile without it. */
    fog: v.boolean(),
    level: levelSchema,
    /** A language's id, or `system`. */
    language: v.optional(v.string(), 'system'),
  }),
  /** By setting: when it was chosen, in milliseconds since 1970, or 0 for never. */
  chosen: v.object({
    theme: count,
    sound: count,
    fog: count,
    level: count,
    language: v.optional(count, 0),
  }),
  /** The dates whose daily maze or puzzle counts for a streak, in order. */
  dailies: v.array(dateSchema),
  stars: v.optional(
    v.pipe(v.array(v.pipe(count, v.maxValue(MOST_STARS))), v.maxLength(LEVEL_COUNT)),
    [],
  ),
});

export const NEW_PROFILE: Profile = {
  settings: { theme: 'system', sound: false, fog: false, level: 'easy', language: 'system' },
  chosen: { theme: 0, sound: 0, fog: 0, level: 0, language: 0 },
  dailies: [],
  stars: [],
};

const PROFILE = {
  format: 'clew-profile',
  name: say.documents.profile(),
  versions: [profileSchema],
};

export function writeProfile(profile: Profile): string {
  return writeVersioned<Profile>(PROFILE, profile);
}

/** @throws InputError where the text is unreadable or from a newer version. */
export function readProfile(text: string): Profile {
  return readVersioned(PROFILE, text);
}

/** The profile after the player chose some settings, `now` milliseconds after 1970. */
export function withSettings(profile: Profile, changes: Partial<Settings>, now: number): Profile {
  const chosen = { ...profile.chosen };
  for (const name of idsOf(chosen)) {
    // A new choice must win even where the clock has been put back.
    if (changes[name] !== undefined) chosen[name] = Math.max(Math.round(now), chosen[name] + 1);
  }
  return { ...profile, settings: { ...profile.settings, ...changes }, chosen };
}

/** Every daily and star of either profile and the later choice of each setting, in whichever order. */
export function mergeProfiles(one: Profile, other: Profile): Profile {
  const settings = { ...one.settings };
  const chosen = { ...one.chosen };
  for (const name of idsOf(chosen)) {
    const later = other.chosen[name] - chosen[name];
    if (later < 0 || (later === 0 && other.settings[name] <= settings[name])) continue;
    Object.assign(settings, { [name]: other.settings[name] });
    chosen[name] = other.chosen[name];
  }
  const dailies = [...new Set([...one.dailies, ...other.dailies])].sort();
  return { settings, chosen, dailies, stars: mergeProgress(one.stars, other.stars) };
}

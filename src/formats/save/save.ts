import { strToU8 } from 'fflate';
import * as v from 'valibot';
import type { Maze } from '../../core/maze.ts';
import { idsOf } from '../../core/options.ts';
import { isDate } from '../../game/calendar.ts';
import { levels, type LevelId } from '../../game/levels.ts';
import type { Move } from '../../game/run.ts';
import { checksum } from '../encoding/checksum.ts';
import { MOST_GHOST_MOVES, writeGhost } from './ghost.ts';
import { writeLink } from '../link.ts';
import { count, readVersioned, writeVersioned } from '../encoding/versioned.ts';

const THEME_CHOICES = ['system', 'light', 'dark', 'contrast', 'terminal'] as const;

export interface Settings {
  readonly theme: (typeof THEME_CHOICES)[number];
  readonly sound: boolean;
  readonly fog: boolean;
  readonly level: LevelId;
}

/** The best run on one maze. */
export interface Result {
  /** In milliseconds. */
  readonly time: number;
  readonly moves: number;
  readonly date: string;
  readonly level?: LevelId;
  /** Absent for a run that is too long for a ghost. */
  readonly ghost?: string;
}

/** What a player keeps. */
export interface Save {
  /** By `mazeKey`. A map, so that no key can mean anything to JavaScript. */
  readonly results: ReadonlyMap<string, Result>;
  /** The dates of the daily mazes that were solved. */
  readonly dailies: ReadonlySet<string>;
  readonly settings: Settings;
  /** By setting: when it was chosen, in milliseconds since 1970, or 0 for never. */
  readonly chosen: Readonly<Record<keyof Settings, number>>;
}

export const EMPTY_SAVE: Save = {
  results: new Map(),
  dailies: new Set(),
  settings: { theme: 'system', sound: false, fog: false, level: 'easy' },
  chosen: { theme: 0, sound: 0, fog: 0, level: 0 },
};

const date = v.pipe(v.string(), v.check(isDate));
const level = v.picklist(idsOf(levels));
const result = v.object({
  time: count,
  moves: count,
  date,
  level: v.optional(level),
  ghost: v.optional(v.string()),
});

const SAVE = {
  format: 'clew-save',
  version: 1,
  name: 'save',
  schema: v.object({
    settings: v.object({
      theme: v.picklist(THEME_CHOICES),
      sound: v.boolean(),
      fog: v.boolean(),
      level,
    }),
    chosen: v.object({ theme: count, sound: count, fog: count, level: count }),
    dailies: v.array(date),
    results: v.array(v.tuple([v.string(), result])),
  }),
};

/** The text to store, and to export. */
export function writeSave({ settings, chosen, dailies, results }: Save): string {
  return writeVersioned(SAVE, { settings, chosen, dailies: [...dailies], results: [...results] });
}

/** @throws InputError where the text is unreadable or from a newer version. */
export function readSave(text: string): Save {
  const stored = readVersioned(SAVE, text);
  return { ...stored, dailies: new Set(stored.dailies), results: bestOf(stored.results) };
}

/** What a maze's result and its run in progress are stored under. */
export function mazeKey({ grid, passages, start, goals, recipe }: Maze): string {
  if (recipe) return writeLink(recipe);
  const { shape, columns, rows } = grid.plan;
  const ends = strToU8([start, ...goals].join());
  return `${shape}-${columns}x${rows}-${checksum(passages, ends)}`;
}

export interface Win {
  readonly key: string;
  readonly moves: readonly Move[];
  /** True where a hint or Solve was used. */
  readonly helped: boolean;
  /** Today, as `YYYY-MM-DD`. */
  readonly date: string;
  readonly level?: LevelId;
  /** The date that the maze is the daily maze of, if any. */
  readonly daily?: string;
}

/** The save after a win. A run that was helped leaves it as it is. */
export function withWin(save: Save, { key, moves, helped, date, level, daily }: Win): Save {
  if (helped) return save;
  const time = Math.round(moves.at(-1)?.time ?? 0);
  const ghost = moves.length <= MOST_GHOST_MOVES ? writeGhost(moves) : undefined;
  return mergeSaves(save, {
    ...save,
    results: new Map([[key, { time, moves: moves.length, date, level, ghost }]]),
    dailies: new Set(daily ? [daily] : []),
  });
}

/** The save after the player chose some settings, `now` milliseconds after 1970. */
export function withSettings(save: Save, changes: Partial<Settings>, now: number): Save {
  const chosen = { ...EMPTY_SAVE.chosen };
  for (const name of idsOf(chosen)) {
    // A new choice must win even where the clock has been put back.
    const when = Math.max(Math.round(now), save.chosen[name] + 1);
    chosen[name] = changes[name] === undefined ? -Infinity : when;
  }
  return mergeSaves(save, { ...save, settings: { ...save.settings, ...changes }, chosen });
}

/**
 * Every daily of either save, the better result on each maze and the later choice of each setting.
 * The order and number of merges make no difference, so tabs and imports need no locks.
 */
export function mergeSaves(one: Save, other: Save): Save {
  const settings = { ...one.settings };
  const chosen = { ...one.chosen };
  for (const name of idsOf(chosen)) {
    const later = other.chosen[name] - chosen[name];
    if (later < 0 || (later === 0 && other.settings[name] <= settings[name])) continue;
    Object.assign(settings, { [name]: other.settings[name] });
    chosen[name] = other.chosen[name];
  }
  return {
    results: bestOf([...one.results, ...other.results]),
    dailies: new Set([...one.dailies, ...other.dailies].sort()),
    settings,
    chosen,
  };
}

/** In the order of their keys, so that equal saves are equal text. */
function bestOf(entries: [key: string, result: Result][]): Map<string, Result> {
  const best = new Map<string, Result>();
  for (const [key, result] of entries.sort(([one], [other]) => compareText(one, other))) {
    const rival = best.get(key);
    if (!rival || compareResults(result, rival) < 0) best.set(key, result);
  }
  return best;
}

/** Faster first, then shorter, then earlier. Only equal results tie. */
function compareResults(one: Result, other: Result): number {
  const rest = ({ date, level, ghost }: Result): string => JSON.stringify([date, level, ghost]);
  return one.time - other.time || one.moves - other.moves || compareText(rest(one), rest(other));
}

function compareText(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}

import * as v from 'valibot';
import { idsOf } from '../../core/options.ts';
import { isDate } from '../../game/calendar.ts';
import { levels } from '../../game/levels.ts';
import { say } from '../../messages/phrase.ts';
import { count, readVersioned, writeVersioned, type Described } from '../encoding/versioned.ts';
import { storedRun } from './stored-run.ts';

export const dateSchema = v.pipe(v.string(), v.check(isDate));
export const levelSchema = v.picklist(idsOf(levels));

/** A run that reached the goal. Times of day are in milliseconds since 1970. */
export type Result = Described<typeof resultSchema>;

export const resultSchema = v.object({
  /** In milliseconds. */
  time: count,
  moves: count,
  date: dateSchema,
  /** When it was won; unknown for a result of the first release. */
  at: v.optional(count),
  /** The level that the maze is of, if any. */
  level: v.optional(levelSchema),
  /** The rules and the view, by their ids, where they are not the plain ones: `keys fog`. */
  way: v.optional(v.string()),
  helped: v.optional(v.boolean()),
  /** Absent for a run that is too long for a ghost. */
  ghost: v.optional(v.string()),
});

/** All that is known about one maze. */
export type MazeRecord = Described<typeof recordSchema>;

export const recordSchema = v.object({
  /** True once anything has shown the way through it. */
  helped: v.optional(v.boolean()),
  first: v.optional(resultSchema),
  /** The fastest win without help. */
  best: v.optional(resultSchema),
  run: v.optional(storedRun),
  /** When a run was last won or given up. No run that began before then comes back. */
  ended: v.optional(count),
});

const RECORD = { format: 'clew-record', name: say.documents.record(), versions: [recordSchema] };

export function writeRecord(record: MazeRecord): string {
  return writeVersioned<MazeRecord>(RECORD, record);
}

/** @throws InputError where the text is unreadable or from a newer version. */
export function readRecord(text: string): MazeRecord {
  return readVersioned(RECORD, text);
}

/**
 * What two records know together. The order and number of merges make no difference, so tabs and
 * imports need no locks.
 */
export function mergeRecords(one: MazeRecord, other: MazeRecord): MazeRecord {
  const ended = Math.max(one.ended ?? 0, other.ended ?? 0);
  const run = foremost(one.run, other.run, ({ began, changed }) => [-began, -changed]);
  return {
    helped: one.helped || other.helped || undefined,
    first: foremost(one.first, other.first, ({ at = 0, date }) => [at, date]),
    best: foremost(one.best, other.best, ({ time, moves, date }) => [time, moves, date]),
    run: run && run.began > ended ? run : undefined,
    ended: ended || undefined,
  };
}

/** The one whose rank sorts first. Only equal values tie. */
function foremost<Value extends object>(
  one: Value | undefined,
  other: Value | undefined,
  rankOf: (value: Value) => (number | string)[],
): Value | undefined {
  if (!one || !other || one === other) return one ?? other;
  const [mine, theirs] = [one, other].map((value) => [
    ...rankOf(value),
    JSON.stringify(value, Object.keys(value).sort()),
  ]);
  const decisive = mine.findIndex((part, at) => part !== theirs[at]);
  return decisive < 0 || mine[decisive] < theirs[decisive] ? one : other;
}

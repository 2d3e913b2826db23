import { writeLink } from '../formats/link.ts';
import { shortKey } from '../formats/save/key.ts';
import type { Result } from '../formats/save/record.ts';
import { daysOfMonth } from '../game/calendar.ts';
import { DAILY_KINDS, type DailyKind } from '../game/daily.ts';
import type { App } from './app.ts';
import { reportFailure } from './messages.ts';
import { today } from './profile.ts';
import { loadRecord } from './storage/records.ts';

/** By date, the first win of each daily or, if that had help and another had none, the other. */
export type Calendar = Readonly<Record<string, Partial<Record<DailyKind, Result>>>>;

/** Reads the results of the month that a date lies in. */
export async function readMonth(app: App, date: string): Promise<void> {
  const dates = daysOfMonth(date).filter((each) => each <= today(app));
  try {
    const days = await app.runners.pictures.run((jobs) =>
      Promise.all(
        dates.map(async (day) => {
          const results = DAILY_KINDS.map(async (kind) => {
            const key = shortKey(writeLink(await jobs.recipeOfDay(kind, day)));
            const { first, best } = await loadRecord(app, key);
            return [kind, first?.helped ? (best ?? first) : first] as const;
          });
          return [day, Object.fromEntries(await Promise.all(results))] as const;
        }),
      ),
    );
    app.setState({ calendar: Object.fromEntries(days) });
  } catch (error) {
    reportFailure(app, error);
  }
}

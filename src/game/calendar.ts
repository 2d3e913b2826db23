// oxlint-disable no-restricted-globals -- Date only counts days here, and never reads the clock.
import { InputError, quote } from '../core/errors.ts';
import { say } from '../messages/phrase.ts';

const DAY = 86_400_000;

/** The calendar date, as `YYYY-MM-DD`, of an instant in a time zone: by default, the device's. */
export function localDate(instant: number | Date, timeZone?: string): string {
  const parts = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  }).formatToParts(instant);
  const { year, month, day } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}

/** Whether a text is `YYYY-MM-DD` and names a day that exists. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** Days since 1970-01-01. They are counted in UTC, where every day has 24 hours. */
export function dayNumber(date: string): number {
  if (!isDate(date)) throw new InputError(say.stored.badDate(quote(date)));
  return Date.parse(date) / DAY;
}

/** 0 for Monday, up to 6 for Sunday. */
export function weekday(date: string): number {
  return (new Date(dayNumber(date) * DAY).getUTCDay() + 6) % 7;
}

export function shiftDate(date: string, days: number): string {
  return new Date((dayNumber(date) + days) * DAY).toISOString().slice(0, 10);
}

/** Every date of the month that a date lies in. */
export function daysOfMonth(date: string): string[] {
  const month = date.slice(0, 8);
  return Array.from({ length: 31 }, (_, day) => month + String(day + 1).padStart(2, '0')).filter(
    isDate,
  );
}

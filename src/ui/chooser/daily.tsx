import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../formats/save/record.ts';
import { daysOfMonth, shiftDate, weekday } from '../../game/calendar.ts';
import { dailyPuzzle } from '../../game/daily-puzzle.ts';
import { DAILY_KINDS, streak, type DailyKind } from '../../game/daily.ts';
import { formatTime } from '../../game/time.ts';
import type { Words } from '../../messages/words.ts';
import { readMonth } from '../../store/calendar.ts';
import { openDay } from '../../store/mazes/by-name.ts';
import { today } from '../../store/profile.ts';
import { IconButton } from '../kit/button.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { Sample } from './samples.tsx';

const A_MONDAY = '2024-01-01';

/** A day's maze and puzzle, over a calendar in which to choose the day. */
export function Daily(): VNode {
  const t = useWords();
  const app = useApp();
  const now = today(app);
  const playing = useStore(({ current }) => current?.daily);
  const dailies = useStore(({ profile }) => profile.dailies);
  const won = useStore(({ current }) => current?.record.first);
  const [date, setDate] = useState(playing && playing < now ? playing : now);
  useEffect(() => void readMonth(app, date), [date.slice(0, 7), won]);
  return (
    <>
      <section class="card" aria-label={t.calendar.day}>
        <header>
          <h2>{inCalendar(t, date, { weekday: 'long', month: 'long', day: 'numeric' })}</h2>
          <span>{t.calendar.streak(streak(dailies, now))}</span>
        </header>
        {DAILY_KINDS.map((kind) => (
          <DailyRow key={kind} kind={kind} date={date} />
        ))}
      </section>
      <Month date={date} now={now} onChoose={setDate} />
    </>
  );
}

function DailyRow({ kind, date }: { kind: DailyKind; date: string }): VNode {
  const t = useWords();
  const app = useApp();
  const result = useStore(({ calendar }) => calendar?.[date]?.[kind]);
  const rules = kind === 'puzzle' ? dailyPuzzle(date).rules : 'none';
  return (
    <button
      type="button"
      class="button quiet algorithm daily-row"
      onClick={() => void openDay(app, kind, date)}
    >
      <Sample id={rules} />
      <span>
        <strong>
          <i class={`mark ${kind}`} data-state={stateOf(result)} /> {t.dailies[kind]}
          {rules !== 'none' && ` · ${t.rules[rules].title}`}
        </strong>{' '}
        <span class="muted small">{describe(t, result)}</span>
      </span>
    </button>
  );
}

function Month({
  date,
  now,
  onChoose,
}: {
  date: string;
  now: string;
  onChoose: (date: string) => void;
}): VNode {
  const t = useWords();
  const calendar = useStore((state) => state.calendar);
  const days = daysOfMonth(date);
  const after = shiftDate(days.at(-1)!, 1);
  const title = inCalendar(t, date, { year: 'numeric', month: 'long' });
  return (
    <section class="card month" aria-label={title}>
      <IconButton
        label={t.calendar.earlier}
        icon="back"
        look="quiet"
        onClick={() => onChoose(shiftDate(days[0], -1))}
      />
      <h2>{title}</h2>
      <IconButton
        label={t.calendar.later}
        icon="forward"
        look="quiet"
        disabled={after > now}
        onClick={() => onChoose(after)}
      />
      {Array.from({ length: 7 }, (_, day) => (
        <span key={day} class="muted small" aria-hidden="true">
          {inCalendar(t, shiftDate(A_MONDAY, day), { weekday: 'narrow' })}
        </span>
      ))}
      {days.map((day, at) => (
        <button
          key={day}
          type="button"
          class="button quiet day"
          style={{ gridColumn: weekday(day) + 1 }}
          aria-label={t.calendar.dayResults(
            inCalendar(t, day, { month: 'long', day: 'numeric' }),
            DAILY_KINDS.flatMap((kind) => (calendar?.[day]?.[kind] ? t.dailies[kind] : [])),
          )}
          aria-pressed={day === date}
          aria-current={day === now && 'date'}
          disabled={day > now}
          onClick={() => onChoose(day)}
        >
          {at + 1}
          <span>
            {DAILY_KINDS.map((kind) => (
              <i key={kind} class={`mark ${kind}`} data-state={stateOf(calendar?.[day]?.[kind])} />
            ))}
          </span>
        </button>
      ))}
    </section>
  );
}

function stateOf(result: Result | undefined): string {
  if (!result) return 'open';
  return result.helped ? 'helped' : 'solved';
}

function describe(t: Words, result: Result | undefined): string {
  if (!result) return t.calendar.unsolved;
  return t.calendar[result.helped ? 'helped' : 'solved'](formatTime(result.time), result.moves);
}

function inCalendar(t: Words, date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(t.page.locale, { ...parts, timeZone: 'UTC' });
}

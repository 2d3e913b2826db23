import type { DailyKind } from '../../game/daily.ts';
import { LEVEL_COUNT, levelToResume } from '../../game/journey/journey.ts';
import { goTo } from '../address/links.ts';
import type { App } from '../app.ts';
import type { ReadyLessonId } from '../learn/state.ts';
import { modeIf } from '../mode.ts';
import type { State } from '../state.ts';
import { newMaze } from './recipes.ts';

export function openJourney(app: App, level: number): Promise<void> {
  return goTo(app, { journey: String(level) });
}

export function openDay(app: App, kind: DailyKind, date: string): Promise<void> {
  return goTo(app, { [kind]: date });
}

export function openReadyLesson(app: App, lesson: ReadyLessonId): Promise<void> {
  return goTo(app, { lesson });
}

/** The level that a win leads on to: the next of the Journey, which a visit's first win offers too. */
export function levelAfterWin({ mode, current, profile }: State): number | undefined {
  const level = current?.journey;
  if (level && level < LEVEL_COUNT) return level + 1;
  return level || modeIf('won', mode)?.firstOfVisit ? levelToResume(profile.stars) : undefined;
}

/** The one next step after a win. */
export function goOn(app: App): Promise<void> {
  const level = levelAfterWin(app.getState());
  return level ? openJourney(app, level) : newMaze(app);
}

import { partsOf, writeLink, type LinkParts } from '../../formats/link.ts';
import { dailyKindOf } from '../../game/daily.ts';
import type { App } from '../app.ts';
import { playbackOf, tabOf } from '../mode.ts';
import type { Current, State } from '../state.ts';
import { lessonParts } from './lesson-link.ts';

// Safari allows 100 changes of the address in 30 seconds: a burst, and then one at this pace.
const BURST = 30;
const PACE_MS = 450;

/** The link to a maze, with further parts. A large maze of one's own has none until it is stored. */
export function linkTo(current: Current, parts: LinkParts = {}): string | undefined {
  const { maze, level, daily, packed, own, view, journey } = current;
  if (journey) return writeLink(undefined, { journey: String(journey), ...parts });
  if (maze.recipe)
    return writeLink(maze.recipe, { level, [dailyKindOf(maze.recipe)]: daily, view, ...parts });
  if (packed) return writeLink(undefined, { maze: packed, view, ...parts });
  return own && writeLink(undefined, { kept: own.id, view, ...parts });
}

/** The parts that lead to what the Learn tab shows, while it is open. */
export function momentParts(state: State): LinkParts {
  return tabOf(state.mode) === 'learn' ? { tab: 'learn', ...lessonParts(state) } : {};
}

/** What the address bar should hold. Nothing while it may already be the next maze's. */
export function addressOf(state: State, renderer?: string): string | undefined {
  const { mode, current, attempt } = state;
  if (!current || mode.kind === 'opening') return undefined;
  return linkTo(current, {
    tab: mode.kind === 'make' ? 'make' : undefined,
    ...momentParts(state),
    ...(mode.kind === 'picture' && { tab: state.picture!.tab, picture: String(state.picture!.id) }),
    ...(playbackOf(mode)?.playing && { step: undefined }),
    // A race that is over reloads as its result.
    ghost: attempt?.outcome ? undefined : attempt?.rival?.text,
    embed: state.embedded ? '1' : undefined,
    lang: state.linkLanguage,
    renderer,
  });
}

/** Keeps the address bar in step with the state. */
export function keepAddress(app: App): void {
  const { history, clock } = app.platform;
  const { renderer } = partsOf(history.link());
  let writtenStep = 0;
  /** Each write moves this on by one pace. It may run a burst ahead of the clock, and no more. */
  let paidAt = -Infinity;
  let waiting = false;

  const write = (): void => {
    const state = app.getState();
    const link = addressOf(state, renderer);
    if (link === undefined || waiting) return;
    if (link !== history.link()) {
      const wait = paidAt - BURST * PACE_MS - clock.now();
      if (wait > 0) return retryAfter(wait);
      paidAt = Math.max(paidAt, clock.now()) + PACE_MS;
      if (state.historyStep === writtenStep) history.replace(link);
      else history.push(link);
    }
    writtenStep = state.historyStep;
  };
  const retryAfter = (milliseconds: number): void => {
    waiting = true;
    clock.after(milliseconds, () => {
      waiting = false;
      write();
    });
  };
  app.subscribe((state, before) => {
    // A link can be long, and most changes are moves and frames, which leave it as it is.
    const [now, then] = [state, before].map(addressInputs);
    if (now.some((input, at) => input !== then[at])) write();
  });
}

function addressInputs(state: State): unknown[] {
  const { mode, current, attempt, lesson, bookmark, linkLanguage } = state;
  const playing = playbackOf(mode)?.playing;
  const moment = mode.kind === 'distance' ? mode : playing || bookmark.step;
  return [
    mode.kind,
    current?.maze,
    current?.view,
    current?.own,
    state.picture?.id,
    !attempt?.outcome && attempt?.rival?.text,
    lesson,
    moment,
    linkLanguage,
  ];
}

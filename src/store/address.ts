import { writeLink, type LinkParts } from '../formats/link.ts';
import { lessonParts } from './lesson-link.ts';
import { store, type State } from './state.ts';

/** Browsers limit how often the address may change, and a slider changes the step much faster. */
const STEP_DELAY_MS = 350;

let pending: ReturnType<typeof setTimeout> | undefined;

/** The whole link to the maze, with further parts. */
export function linkTo({ maze, origin }: State, parts: LinkParts = {}): string {
  const [page] = location.href.split(/[?#]/);
  return page + writeLink(maze?.recipe, { ...origin, ...parts });
}

/** The parts that lead to what the Learn tab shows, while it is open. */
export function momentParts(state: State): LinkParts {
  return state.tab === 'learn' ? { tab: 'learn', ...lessonParts(state) } : {};
}

/** Writes the present state to the address bar, as a new entry of the history or in place. */
export function writeAddress(entry: 'new' | 'same' = 'same'): void {
  const state = store.getState();
  const { tab, play, maze, busy } = state;
  clearTimeout(pending);
  pending = undefined;
  // While a maze is opening, the address may already be that maze's.
  if (!maze || busy?.opening) return;
  const link = linkTo(state, {
    tab: tab === 'play' ? undefined : tab,
    ...momentParts(state),
    ghost: play?.rival?.text,
    renderer: new URLSearchParams(location.search).get('renderer') ?? undefined,
  });
  if (link === location.href) return;
  if (entry === 'new') history.pushState(null, '', link);
  else history.replaceState(null, '', link);
}

/** Keeps the tab, the lesson and its step in the address. */
export function keepAddress(): void {
  store.subscribe((state, before) => {
    if (state.maze !== before.maze) return;
    if (state.tab !== before.tab || state.lesson !== before.lesson) writeAddress();
    else if (
      state.tab === 'learn' &&
      state.playback !== before.playback &&
      !state.playback?.playing
    ) {
      pending ??= setTimeout(writeAddress, STEP_DELAY_MS);
    }
  });
}

import { writeLink, type LinkParts } from '../../formats/link.ts';
import { dailyKindOf } from '../../game/daily.ts';
import { playbackOf, tabOf } from '../mode.ts';
import type { Current, State } from '../state.ts';
import { lessonParts } from './lesson-link.ts';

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

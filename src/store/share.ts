import { writeLink, type LinkParts } from '../formats/link.ts';
import { dailyKindOf, dailyResultText, streak } from '../game/daily.ts';
import { formatTime } from '../game/time.ts';
import { unlessMap } from '../game/views.ts';
import { say } from '../messages/phrase.ts';
import type { Message } from '../platform/platform.ts';
import { linkTo, momentParts } from './address/address.ts';
import type { App } from './app.ts';
import { textOf } from './language.ts';
import { whenOpen } from './mazes/opening.ts';
import { notify, openDialog } from './messages.ts';
import { modeIf } from './mode.ts';
import type { State } from './state.ts';

/** Shares the maze that was last asked for and, from the Learn tab, the step that is showing. */
export async function shareMaze(app: App): Promise<void> {
  const { mode, error } = app.getState();
  if (error?.typed) return notify(app, say.notices.notShared());
  if (mode.kind === 'opening') {
    // Share sheets open only just after a tap, so a known recipe does not wait for its maze.
    const { recipe, level, view } = mode.order;
    if (recipe) return sendLink(app, writeLink(recipe, { level, view: unlessMap(view) }));
    if (!(await whenOpen(app))) return;
  }
  const state = app.getState();
  if (state.current) await sendLink(app, sharedLink(state, momentParts(state)));
}

/** The ghost of the result that is showing or, where that is an old one, of the best. */
export function ghostToSend({ mode, current }: State): { text: string; time: number } | undefined {
  const shown = modeIf('won', mode)?.result;
  const { first, best } = current?.record ?? {};
  const result = shown?.at === first?.at && !current?.daily ? (best ?? shown) : shown;
  return result?.ghost && !result.helped ? { text: result.ghost, time: result.time } : undefined;
}

export async function shareGhost(app: App): Promise<void> {
  const state = app.getState();
  const ghost = ghostToSend(state);
  if (!ghost) return;
  const challenge = await textOf(app, say.results.challenge(formatTime(ghost.time)));
  await sendLink(app, sharedLink(state, { ghost: ghost.text }), challenge);
}

/** Shares a win: of a daily maze its first result, to paste into a chat, and else the maze. */
export async function shareResult(app: App): Promise<void> {
  const { mode, current, profile, words } = app.getState();
  const shortest = modeIf('won', mode)?.review?.shortest;
  const [date, first] = [current?.daily, current?.record.first];
  if (!current || !date || !first || !shortest || !words) return shareMaze(app);
  const days = profile.dailies.includes(date) ? streak(profile.dailies, date) : 0;
  const kind = dailyKindOf(current.maze.recipe!);
  const lines = dailyResultText(words, {
    ...first,
    kind,
    date,
    shortest: shortest.length - 1,
    streak: days,
  });
  const link =
    app.platform.history.page + writeLink(undefined, { [kind]: date, view: current.view });
  await send(app, { text: `${lines}\n${link}` }, 'result');
}

/** Nothing for a maze that only this browser has. */
export function sharedLink({ current }: State, parts: LinkParts): string | undefined {
  return current && (current.maze.recipe ?? current.packed) ? linkTo(current, parts) : undefined;
}

async function sendLink(app: App, link: string | undefined, text?: string): Promise<void> {
  if (link) await send(app, { text, url: app.platform.history.page + link }, 'link');
  else openDialog(app, { kind: 'too-large' });
}

async function send(app: App, message: Message, what: 'link' | 'result'): Promise<void> {
  const outcome = await app.platform.device.share(message);
  if (outcome === 'failed') openDialog(app, { kind: 'copy', text: message.url ?? message.text! });
  else if (outcome !== 'cancelled') notify(app, say.notices[what][outcome]());
}

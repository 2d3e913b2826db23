import { writeGhost } from '../formats/save/ghost.ts';
import { formatTime } from '../game/time.ts';
import { linkTo, momentParts } from './address.ts';
import { notify, openDialog, reportFailure } from './messages.ts';
import { store } from './state.ts';

/** Shares the maze and, from the Learn tab, the very step that is showing. */
export async function shareMaze(): Promise<void> {
  const state = store.getState();
  if (!state.maze) return;
  await shareLink(linkTo(state, momentParts(state)));
}

/** Shares the finished run as a ghost to race. */
export async function shareGhost(): Promise<void> {
  const state = store.getState();
  if (!state.play) return;
  const { run, banked } = state.play;
  try {
    await shareLink(
      linkTo(state, { ghost: writeGhost(run.moves) }),
      `Can you beat my ${formatTime(banked)}?`,
    );
  } catch (error) {
    reportFailure(error, 'This run cannot be shared');
  }
}

/** Shares a result to paste into a chat, with a link to the maze under it. */
export function shareResult(text: string): Promise<void> {
  const message = `${text}\n${linkTo({ ...store.getState(), maze: undefined })}`;
  return send({ text: message }, message, 'Result');
}

async function shareLink(url: string, text?: string): Promise<void> {
  if (store.getState().origin.kept) openDialog('too-large');
  else await send({ title: 'Clew', text, url }, url, 'Link');
}

/** By the system's share sheet, else by the clipboard, else by showing the text to copy by hand. */
async function send(data: ShareData, text: string, what: string): Promise<void> {
  try {
    await navigator.share(data);
    return notify(`${what} shared.`);
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`);
  } catch {
    store.setState({ dialog: 'copy', toCopy: text });
  }
}

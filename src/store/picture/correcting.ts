import { decodeMaze } from '../../formats/maze/codec.ts';
import type { Corrections, PictureReading } from '../../formats/read/picture/reading.ts';
import { say } from '../../messages/phrase.ts';
import type { SentReading } from '../../worker/picture/reading.ts';
import { updateMode, type App } from '../app.ts';
import { reportFailure } from '../messages.ts';
import { modeIf } from '../mode.ts';
import type { State } from '../state.ts';
import { work } from '../work.ts';
import { keepPicture } from './keeping.ts';
import type { Picture, PictureTool } from './state.ts';

export function shownPicture({ mode, picture }: State): Picture | undefined {
  return mode.kind === 'picture' ? picture : undefined;
}

export function updatePicture(app: App, changes: Partial<Picture>): void {
  const before = app.getState().picture;
  if (!before) return;
  const picture = { ...before, ...changes };
  app.setState({ picture });
  if (picture.changes !== before.changes || picture.helped !== before.helped)
    keepPicture(app, picture);
}

export function readingOf({ ruled, ...reading }: SentReading): PictureReading {
  return { ...reading, ruled: ruled && { ...ruled, maze: decodeMaze(ruled.maze) } };
}

/** The tool for an end that is still missing, else the one in hand. */
export function toolAfter({ from, to }: PictureReading, tool: PictureTool): PictureTool {
  if (tool === 'wall' || tool === 'floor') return tool;
  if (!from) return 'from';
  return to ? tool : 'to';
}

export function chooseTool(app: App, tool: PictureTool): void {
  updateMode(app, 'picture', { draft: undefined });
  updatePicture(app, { tool });
}

/** Every change so far, read or not. */
export function changesOf({ mode, picture }: State): readonly Corrections[] {
  return modeIf('picture', mode)?.unread ?? picture?.changes ?? [];
}

/** Some corrections on top of those so far. */
export function withCorrections(state: State, more: Corrections = {}): Corrections {
  const before = changesOf(state).at(-1);
  return { ...before, ...more, touches: [...(before?.touches ?? []), ...(more.touches ?? [])] };
}

/** Moves an end or adds a stroke, and reads the picture again. */
export function correct(app: App, change: Corrections): Promise<void> {
  const state = app.getState();
  return reread(app, [...changesOf(state), withCorrections(state, change)]);
}

export async function undoCorrection(app: App): Promise<void> {
  const changes = changesOf(app.getState());
  if (changes.length > 0) await reread(app, changes.slice(0, -1));
}

/** The picture on show, once its changes have been read. */
export function whenRead(app: App): Promise<Picture | undefined> {
  return new Promise((resolve) => {
    const check = (state: State): void => {
      if (unreadOf(state)) return;
      stop();
      resolve(shownPicture(state));
    };
    const stop = app.subscribe(check);
    check(app.getState());
  });
}

function unreadOf({ mode }: State): readonly Corrections[] | undefined {
  return modeIf('picture', mode)?.unread;
}

/**
 * A change waits for the reading in hand, as cancelling that would lose the decoded picture with
 * its worker. Changes whose reading fails or is cancelled are taken back.
 */
async function reread(app: App, unread: readonly Corrections[]): Promise<void> {
  const picture = shownPicture(app.getState());
  const waits = unreadOf(app.getState());
  app.setState({ error: undefined, notice: undefined });
  updateMode(app, 'picture', { unread, draft: undefined, solving: undefined });
  if (!picture || waits) return;
  const { file, id } = picture;
  try {
    // More changes may come during each reading.
    for (;;) {
      const changes = unreadOf(app.getState());
      if (!changes) return;
      const reading = readingOf(
        await work(app, {
          label: say.busy.reading(),
          runner: app.runners.make,
          job: (jobs) => jobs.readPicture({ file, id }, changes.at(-1)),
        }),
      );
      const tool = toolAfter(reading, app.getState().picture!.tool);
      updatePicture(app, { changes, reading, tool });
      if (changes === unreadOf(app.getState())) return;
    }
  } catch (error) {
    reportFailure(app, error);
  } finally {
    updateMode(app, 'picture', { unread: undefined });
  }
}

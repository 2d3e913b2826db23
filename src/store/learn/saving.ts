import { encodeMaze } from '../../formats/maze/codec.ts';
import { inWords, say } from '../../messages/phrase.ts';
import type { PanelData, PlaybackOrder } from '../../worker/make/filming.ts';
import type { App } from '../app.ts';
import { withHelp } from '../help.ts';
import { fileNameOf } from '../make/exporting.ts';
import { reportFailure } from '../messages.ts';
import { playbackOf } from '../mode.ts';
import { themeOf } from '../profile.ts';
import { work } from '../work.ts';
import type { Track } from './state.ts';

type Format = PlaybackOrder['format'];

/** Downloads the step that is showing or, as a GIF, the whole playback. */
export function savePlayback(app: App, format: Format): void {
  const playback = playbackOf(app.getState().mode);
  if (!playback) return;
  app.setState({ dialog: undefined, error: undefined });
  const save = (): void => void write(app, format).catch((error) => reportFailure(app, error));
  // A film of a search shows the way, even where the lesson has not begun.
  if (format === 'gif' && playback.tracks[0].search) withHelp(app, save);
  else save();
}

async function write(app: App, format: Format): Promise<void> {
  const state = app.getState();
  const { mode, current, words } = state;
  const playback = playbackOf(mode);
  if (!playback || !current || !words) return;
  const { tracks, position, speed } = playback;
  const panels = tracks.map((track) =>
    dataOf(track, tracks.length > 1 ? inWords(words, track.title) : undefined),
  );
  const name = format === 'gif' ? fileNameOf(current) : `${fileNameOf(current)}-${position}`;
  const { file } = await work(app, {
    label: format === 'gif' ? say.takeAway.filming() : say.busy.exporting(),
    runner: app.runners.make,
    job: (jobs) =>
      jobs.writePlayback({ format, panels, position, speed, theme: themeOf(state) }, name),
  });
  app.platform.device.download(file);
}

function dataOf({ maze, cursor, ...rest }: Track, caption?: string): PanelData {
  const { undo: _undo, checkpoints: _checkpoints, ...timeline } = cursor.timeline;
  return { ...rest, maze: encodeMaze(maze), timeline, caption };
}

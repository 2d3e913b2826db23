import { clamp } from '../../core/grid/geometry.ts';
import { say } from '../../messages/phrase.ts';
import { updateMode, type App } from '../app.ts';
import { fileName } from '../make/exporting.ts';
import { titleOf } from '../make/importing.ts';
import { dismissError, notify, reportFailure } from '../messages.ts';
import { modeIf } from '../mode.ts';
import { work } from '../work.ts';
import { updatePicture, whenRead } from './correcting.ts';
import type { PictureMode } from './state.ts';

const SEARCH_MS = 2600;
const THREAD_MS = 1600;

/** Spreads the search over the picture, then lays the thread. While that runs, it skips to the end. */
export async function solvePicture(app: App): Promise<void> {
  const picture = await whenRead(app);
  if (!picture) return;
  const { from, to, flood, route } = picture.reading;
  if (!from || !to) return notify(app, say.picture.needs[from ? 'to' : 'from']());
  const { clock } = app.platform;
  const solvingNow = (): PictureMode['solving'] => modeIf('picture', app.getState().mode)?.solving;
  const skips = solvingNow() || app.getState().surroundings.reducedMotion;
  const began = clock.now() - (flood ? 0 : SEARCH_MS);
  const frame = (): void => {
    const time = skips ? Infinity : clock.now() - began;
    const [search, thread] = [time / SEARCH_MS, (time - SEARCH_MS) / THREAD_MS];
    const over = (route ? thread : search) >= 1;
    const solving = over ? undefined : { search: clamp(search, 0, 1), thread: clamp(thread, 0, 1) };
    updateMode(app, 'picture', { solving });
    if (solving) clock.nextFrame(() => solvingNow() === solving && frame());
  };
  frame();
  updatePicture(app, { showsRoute: true, helped: true });
}

export function hideRoute(app: App): void {
  updateMode(app, 'picture', { solving: undefined });
  updatePicture(app, { showsRoute: false });
}

/** Downloads the original with the route drawn on it. The name says where that is only a proposal. */
export async function exportPicture(app: App): Promise<void> {
  const picture = await whenRead(app);
  const route = picture?.reading.route;
  if (!route) return;
  const { file, id, reading } = picture;
  const name = `${fileName(titleOf(file))}-${reading.doubts.length > 0 ? 'proposal' : 'solution'}`;
  dismissError(app);
  try {
    const solved = await work(app, {
      label: say.busy.exporting(),
      runner: app.runners.make,
      job: (jobs) => jobs.writePicture({ file, id }, route, name),
    });
    updatePicture(app, { helped: true });
    app.platform.device.download(solved);
  } catch (error) {
    reportFailure(app, error);
  }
}

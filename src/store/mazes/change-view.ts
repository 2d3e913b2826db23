import { unlessMap, type ViewId } from '../../game/views.ts';
import { say } from '../../messages/phrase.ts';
import type { App } from '../app.ts';
import { withHelp } from '../help.ts';
import { dismissError, reportFailure } from '../messages.ts';
import { arrive, fetchMaze, showMaze, whenOpen } from './opening.ts';

/** Opens the present maze in another view, as a new entry of the history. */
export async function changeView(app: App, chosen: ViewId): Promise<void> {
  if (app.getState().mode.kind === 'opening') await whenOpen(app);
  const { current } = app.getState();
  const view = unlessMap(chosen);
  if (!current || current.view === view) return;
  // The map of a level that is to be played without it costs a star.
  if (current.journey && current.view && !view && !current.record.helped && !current.record.first) {
    return withHelp(app, () => void changeView(app, chosen));
  }
  dismissError(app);
  try {
    const arrival = await fetchMaze(
      app,
      { recipe: current.maze.recipe, level: current.level, view: chosen },
      {
        label: say.busy.opening(),
        runner: app.runners.maze,
        job: () => Promise.resolve({ ...current, view, journey: undefined }),
      },
    );
    showMaze(app, arrival, 'new');
    arrive(app);
  } catch (error) {
    reportFailure(app, error);
  }
}

import { quote } from '../../core/errors.ts';
import { encodeMaze } from '../../formats/maze/codec.ts';
import { say } from '../../messages/phrase.ts';
import type { App } from '../app.ts';
import { withHelp } from '../help.ts';
import { openFound, openMaze } from '../make/importing.ts';
import { whenOpen } from '../mazes/opening.ts';
import { dismissError, reportFailure, showChooser } from '../messages.ts';
import { tabOf } from '../mode.ts';
import { enterTab } from '../tabs.ts';
import { cancelWork, work } from '../work.ts';
import { readingOf, shownPicture, toolAfter, whenRead } from './correcting.ts';
import type { Picture } from './state.ts';

let picturesOpened = 0;

/** Opens a picture to be looked over, and anything else as a maze. A failure changes nothing. */
export async function openFile(app: App, file: File | string): Promise<void> {
  if (typeof file === 'string') return openMaze(app, file);
  if (!app.getState().current) await whenOpen(app);
  app.setState({ error: undefined, notice: undefined, dialog: undefined });
  try {
    const found = await work(app, {
      label: say.busy.reading(),
      runner: app.runners.make,
      job: async (jobs) => {
        const picture = await jobs.pictureIn(file);
        const source = picture && { file: picture, id: ++picturesOpened };
        return source && { ...source, reading: readingOf(await jobs.readPicture(source)) };
      },
    });
    if (found) showPicture(app, found);
    else await openMaze(app, file);
  } catch (error) {
    reportFailure(app, error, say.failures.file(quote(file.name)));
  }
}

/** Lays a picture over the maze, which stays as it is, as a new entry of the history. */
function showPicture(app: App, found: Pick<Picture, 'file' | 'id' | 'reading'>): void {
  const state = app.getState();
  const shown = shownPicture(state);
  showChooser(app);
  app.setState({
    mode: { kind: 'picture' },
    picture: {
      ...found,
      tab: shown?.tab ?? tabOf(state.mode),
      tool: toolAfter(found.reading, 'look'),
      changes: [],
      showsWalls: true,
      showsRoute: false,
    },
    editor: { ...state.editor, onPicture: true },
    historyStep: state.historyStep + (shown ? 0 : 1),
  });
}

export function closePicture(app: App): void {
  const { editor, historyStep } = app.getState();
  const picture = shownPicture(app.getState());
  if (!picture) return;
  cancelWork(app);
  dismissError(app);
  app.setState({ editor: { ...editor, onPicture: false }, historyStep: historyStep + 1 });
  enterTab(app, picture.tab);
}

/** Opens the maze of a ruled picture as that of any other file. What was in doubt stays in sight. */
export async function adoptMaze(app: App): Promise<void> {
  const picture = await whenRead(app);
  const maze = picture?.reading.ruled?.maze;
  if (!maze) return;
  const { doubts, notes } = picture.reading;
  const { rules } = app.getState().editor.opening;
  const opened = await openFound(app, picture.file, async (jobs) => ({
    data: await jobs.putUnder(rules, encodeMaze(maze)),
    notes: [...doubts, ...notes],
  }));
  if (opened && picture.helped) withHelp(app, () => {});
}

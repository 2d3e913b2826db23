import { quote } from '../../core/errors.ts';
import { encodeMaze } from '../../formats/maze/codec.ts';
import { say } from '../../messages/phrase.ts';
import type { Remote } from '../../platform/platform.ts';
import type { MakeJobs } from '../../worker/make-jobs.ts';
import type { App } from '../app.ts';
import { withHelp } from '../help.ts';
import { openFound, openMaze } from '../make/importing.ts';
import { arrive, whenOpen, whileOpening } from '../mazes/opening.ts';
import { dismissError, notify, reportFailure, showChooser, uncover } from '../messages.ts';
import { tabOf, type Tab } from '../mode.ts';
import { enterTab } from '../tabs.ts';
import { cancelWork, work } from '../work.ts';
import { readingOf, shownPicture, toolAfter, whenRead } from './correcting.ts';
import {
  dropOldPictures,
  keepPicture,
  keptPicture,
  storePicture,
  type KeptPicture,
} from './keeping.ts';
import type { Picture } from './state.ts';

let lastId = 0;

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
        lastId = Math.max(lastId + 1, app.platform.clock.date());
        return picture && withReading(jobs, { file: picture, id: lastId, changes: [] });
      },
    });
    if (!found) return await openMaze(app, file);
    showPicture(app, found);
    keepPicture(app, found);
    await dropOldPictures(app);
  } catch (error) {
    reportFailure(app, error, say.failures.file(quote(file.name)));
  }
}

/** Brings back the picture that an address names, over the maze that has just been opened. */
export async function reopenPicture(app: App, id: string, tab: Tab): Promise<void> {
  try {
    const found = await whileOpening(
      app,
      {},
      {
        label: say.busy.reading(),
        runner: app.runners.make,
        job: async (jobs) => {
          const kept = await keptPicture(app, id);
          return kept && withReading(jobs, kept);
        },
      },
    );
    if (found) return showPicture(app, found, tab);
    notify(app, say.notices.pictureGone());
    arrive(app, tab);
  } catch (error) {
    reportFailure(app, error);
  }
}

/** Lays a picture from Mine over the maze. */
export async function openKeptPicture(app: App, id: number): Promise<void> {
  if (app.getState().mode.kind === 'opening') await whenOpen(app);
  const state = app.getState();
  uncover(app);
  app.setState({ historyStep: state.historyStep + 1 });
  await reopenPicture(app, String(id), shownPicture(state)?.tab ?? tabOf(state.mode));
}

/** The page lets go of it too, or Back would bring it up again. */
export function deletePicture(app: App, id: number): Promise<void> {
  if (app.getState().picture?.id === id) {
    closePicture(app);
    app.setState(({ editor }) => ({ picture: undefined, editor: { ...editor, onPicture: false } }));
  }
  return storePicture(app, id);
}

type Found = KeptPicture & Pick<Picture, 'reading'>;

async function withReading(jobs: Remote<MakeJobs>, kept: KeptPicture): Promise<Found> {
  const { file, id, changes } = kept;
  return { ...kept, reading: readingOf(await jobs.readPicture({ file, id }, changes.at(-1))) };
}

/** Lays a picture over the maze, which stays as it is. A new one is a new entry of the history. */
function showPicture(app: App, found: Found, tab?: Tab): void {
  const state = app.getState();
  const shown = shownPicture(state);
  const inPlace = shown || state.mode.kind === 'opening';
  showChooser(app);
  app.setState({
    mode: { kind: 'picture' },
    picture: {
      ...found,
      tab: tab ?? shown?.tab ?? tabOf(state.mode),
      tool: toolAfter(found.reading, 'look'),
      showsWalls: true,
      showsRoute: false,
    },
    editor: { ...state.editor, onPicture: true },
    historyStep: state.historyStep + (inPlace ? 0 : 1),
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

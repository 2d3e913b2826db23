import { quote } from '../../core/errors.ts';
import { decodeMaze } from '../../formats/maze/codec.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import type { Remote } from '../../platform/platform.ts';
import type { MakeJobs } from '../../worker/make-jobs.ts';
import type { App } from '../app.ts';
import { loadFileWords } from '../language.ts';
import { arrive, fetchMaze, showMaze } from '../mazes/opening.ts';
import { reportFailure, showChooser } from '../messages.ts';
import { Keeper, keepOpened } from '../mine/keeper.ts';

/** Opens a maze from a file or from pasted text, on the Make tab. A failure changes nothing. */
export async function openMaze(app: App, source: File | string): Promise<void> {
  await openFound(app, source, (jobs) => jobs.read(source, app.getState().editor.opening));
}

/** Opens the maze that a job finds in a source. False where that fails. */
export async function openFound(
  app: App,
  source: File | string,
  find: (jobs: Remote<MakeJobs>) => ReturnType<MakeJobs['read']>,
): Promise<boolean> {
  const pasted = typeof source === 'string';
  const name = pasted ? say.mazes.pastedText() : quote(source.name);
  const title = pasted ? say.mazes.pasted() : titleOf(source);
  let notes: readonly Phrase[] = [];
  app.setState({ error: undefined, dialog: undefined });
  try {
    const arrival = await fetchMaze(
      app,
      {},
      {
        label: say.busy.reading(),
        runner: app.runners.make,
        job: async (jobs) => {
          await loadFileWords(app);
          const read = await find(jobs);
          notes = read.notes;
          return keepOpened(decodeMaze(read.data), new Keeper(app, title));
        },
      },
    );
    showMaze(app, arrival, 'new');
    showChooser(app);
    app.setState(({ editor }) => ({
      editor: { ...editor, section: 'open', opened: { name, notes } },
    }));
    arrive(app, 'make');
    return true;
  } catch (error) {
    reportFailure(app, error, say.failures.file(name));
    return false;
  }
}

export function titleOf({ name }: File): string {
  return name.replace(/(?<stem>.)\.\w+$/, '$<stem>');
}

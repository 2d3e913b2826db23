import { quote } from '../../core/errors.ts';
import { decodeMaze } from '../../formats/maze/codec.ts';
import { linkIn } from '../../formats/pasted-link.ts';
import type { ParseOptions } from '../../formats/read/parse.ts';
import { SignsError } from '../../formats/read/text/legend/roles.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import type { Remote } from '../../platform/platform.ts';
import type { MakeJobs } from '../../worker/make-jobs.ts';
import type { Found } from '../../worker/make/reading.ts';
import { goTo } from '../address/links.ts';
import type { App } from '../app.ts';
import { arrive, fetchMaze, showMaze } from '../mazes/opening.ts';
import { reportFailure, showChooser } from '../messages.ts';
import { Keeper, keepOpened } from '../mine/keeper.ts';
import { askSigns } from './signs.ts';
import type { SignedText } from './state.ts';

/** Opens a maze from a file or from pasted text, on the Make tab. A failure changes nothing. */
export async function openMaze(
  app: App,
  source: File | string,
  options: ParseOptions = app.getState().editor.opening,
): Promise<void> {
  const link = typeof source === 'string' && linkIn(source);
  if (link) return goTo(app, link);
  await openFound(app, source, async (jobs) => {
    const found = await jobs.read(source, options);
    if ('doubt' in found) throw new SignsError(found.doubt, found.signs);
    return found;
  });
}

/** Opens the maze that a job finds in a source. False where that fails. */
export async function openFound(
  app: App,
  source: File | string,
  find: (jobs: Remote<MakeJobs>) => Promise<Found>,
): Promise<boolean> {
  const pasted = typeof source === 'string';
  const name = pasted ? say.mazes.pastedText() : quote(source.name);
  const title = pasted ? say.mazes.pasted() : titleOf(source);
  let notes: readonly Phrase[] = [];
  let text: SignedText | undefined;
  app.setState({ error: undefined, dialog: undefined });
  try {
    const arrival = await fetchMaze(
      app,
      {},
      {
        label: say.busy.reading(),
        runner: app.runners.make,
        job: async (jobs) => {
          const read = await find(jobs);
          notes = read.notes;
          text = read.signs && { source, signs: read.signs };
          return keepOpened(decodeMaze(read.data), new Keeper(app, title));
        },
      },
    );
    showMaze(app, arrival, 'new');
    showChooser(app);
    app.setState(({ editor }) => ({
      editor: { ...editor, section: 'open', opened: { name, notes, text } },
    }));
    arrive(app, 'make');
    return true;
  } catch (error) {
    if (error instanceof SignsError) askSigns(app, { source, signs: error.signs }, error.phrase);
    else reportFailure(app, error, say.failures.file(name));
    return false;
  }
}

export function titleOf({ name }: File): string {
  return name.replace(/(?<stem>.)\.\w+$/, '$<stem>');
}

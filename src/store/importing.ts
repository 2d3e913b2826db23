import { quote } from '../core/errors.ts';
import { unwrap } from '../worker/parcel.ts';
import { showTab } from './lesson.ts';
import { making } from './making.ts';
import { reportFailure } from './messages.ts';
import { adoptMaze } from './own-mazes.ts';
import { store } from './state.ts';
import { work } from './work.ts';
import { workshopLane } from './workshop.ts';

/** Opens a maze from a file or from pasted text, on the Make tab. A failure changes nothing. */
export async function openMaze(source: File | string): Promise<void> {
  const name = source instanceof File ? quote(source.name) : 'the pasted text';
  store.setState({ error: undefined, dialog: undefined });
  try {
    const about = { label: 'Reading the maze', opening: true };
    const { parcel, notes } = await work(workshopLane, about, (jobs) => jobs.read(source));
    adoptMaze(unwrap(parcel));
    showTab('make');
    store.setState({ optionsOpen: false });
    making.setState({ section: 'open', opened: { name, notes } });
  } catch (error) {
    reportFailure(error, `Cannot open ${name}`);
  }
}

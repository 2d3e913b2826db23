import { pathBoard } from '../core/trace/path-board.ts';
import { tintWhere } from '../draw/tints.ts';
import { withWin } from '../formats/save/save.ts';
import { dayNumber, localDate } from '../game/calendar.ts';
import { wrap } from '../worker/parcel.ts';
import { openDialog, reportFailure } from './messages.ts';
import { keepSave } from './settings.ts';
import { store, updatePlay } from './state.ts';
import { mazeLane, work } from './work.ts';

/** Records the run that has just reached the goal, reviews it and shows the result. */
export async function win(): Promise<void> {
  const { play, save, origin } = store.getState();
  if (!play) return;
  const { run, key, helped } = play;
  const { maze, moves } = run;
  const date = localDate(Date.now());
  // A day's grace, for a run over midnight and for a friend in another time zone.
  const timely = origin.daily && Math.abs(dayNumber(origin.daily) - dayNumber(date)) <= 1;
  const formerBest = save.results.get(key)?.time;
  updatePlay({ outcome: { formerBest } });
  keepSave(
    withWin(save, {
      key,
      moves,
      helped,
      date,
      level: origin.level,
      daily: timely ? origin.daily : undefined,
    }),
  );

  try {
    const label = 'Looking back on your run';
    const review = await work(mazeLane, { label }, (jobs) => jobs.review(wrap(maze), moves));
    const lost = new Set(review.costliest?.cells);
    const drawn = {
      guide: pathBoard(maze, review.shortest),
      tint: tintWhere((cell) => lost.has(cell)),
    };
    if (store.getState().play?.run === run)
      updatePlay({ outcome: { formerBest, review: { ...review, ...drawn } } });
  } catch (error) {
    reportFailure(error, 'Your run could not be reviewed');
  }
  const now = store.getState();
  if (now.play?.run === run && now.tab === 'play' && !now.busy) openDialog('win');
}

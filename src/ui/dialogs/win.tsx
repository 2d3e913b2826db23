import type { VNode } from 'preact';
import { counted, grouped } from '../../core/errors.ts';
import { localDate } from '../../game/calendar.ts';
import { dailyResultText, streak } from '../../game/daily.ts';
import { formatTime } from '../../game/time.ts';
import { raceBest } from '../../store/aids.ts';
import { newMaze } from '../../store/mazes.ts';
import { shareGhost, shareMaze, shareResult } from '../../store/share.ts';
import { OWN_BEST, type Play } from '../../store/state.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { RunReview } from '../play/run-review.tsx';
import { useStore } from '../use-store.ts';

export function WinDialog(): VNode | null {
  const play = useStore((state) => state.play);
  const save = useStore((state) => state.save);
  const date = useStore((state) => state.origin.daily);
  if (!play) return null;
  const { run, banked: time, helped, outcome, rival } = play;
  const review = outcome?.review;
  const { length: moves } = run.moves;
  const shortest = review ? review.shortest.length - 1 : undefined;
  const days = streak(save.dailies, localDate(Date.now()));
  const share = (): Promise<void> =>
    date && shortest
      ? shareResult(dailyResultText({ date, time, moves, shortest, streak: days, helped }))
      : shareMaze();
  return (
    <Dialog title={`Solved in ${formatTime(time)}`} wide={review !== undefined}>
      <p class="verdict">
        <strong>{counted(moves, 'move')}</strong>
        {shortest === moves && ', the fewest possible'}
        {shortest !== undefined &&
          shortest < moves &&
          `; the fewest possible is ${grouped(shortest)}`}
        . {verdict(play)}
        {date && days > 0 && ` Daily streak: ${counted(days, 'day')}.`}
      </p>
      {review && <RunReview run={run} review={review} />}
      <div class="button-row">
        <Button label="Share" onClick={share} />
        {!helped && (
          <Button
            label={rival && rival.text !== OWN_BEST ? 'Send your ghost back' : 'Send your ghost'}
            icon="ghost"
            onClick={shareGhost}
          />
        )}
        {save.results.get(play.key)?.ghost && <Button label="Race your best" onClick={raceBest} />}
        <Button label="Next maze" look="primary" autofocus onClick={newMaze} />
      </div>
    </Dialog>
  );
}

function verdict({ banked: time, helped, rival, outcome }: Play): string {
  if (helped) return 'You used Solve or a hint, so this run sets no record.';
  const seconds = (other: number): string => `${(Math.abs(time - other) / 1000).toFixed(1)} s`;
  if (rival) {
    const { time: theirs } = rival.ghost;
    return time < theirs
      ? `You beat the ghost by ${seconds(theirs)}.`
      : `The ghost won by ${seconds(theirs)}.`;
  }
  const best = outcome?.formerBest;
  if (best === undefined) return '';
  return time < best ? `A new best, by ${seconds(best)}.` : `Your best is ${formatTime(best)}.`;
}

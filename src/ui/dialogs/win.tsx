import type { VNode } from 'preact';
import { counted, grouped } from '../../core/errors.ts';
import { streak } from '../../game/daily.ts';
import { formatTime } from '../../game/time.ts';
import { verdict } from '../../game/verdict.ts';
import { newMaze } from '../../store/mazes/recipes.ts';
import { raceBest } from '../../store/play/restart.ts';
import { OWN_BEST } from '../../store/play/state.ts';
import { today } from '../../store/profile.ts';
import { ghostToSend, shareGhost, shareResult } from '../../store/share.ts';
import type { State } from '../../store/state.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { RunReview } from '../play/run-review.tsx';
import { useApp, useStore } from '../use-store.ts';

export function WinDialog(): VNode | null {
  const app = useApp();
  const state = useStore((all) => all);
  const { mode, current, attempt } = state;
  if (mode.kind !== 'won' || !current || !attempt) return null;
  const { result, otherBest, review } = mode;
  const { run, rival } = attempt;
  const { time, moves, helped } = result;
  const shortest = review ? review.shortest.length - 1 : moves;
  const sentences = [
    ...verdict({ time, helped, ghost: rival?.ghost.time, best: otherBest }),
    ...dailyNotes(state, today(app)),
  ];
  return (
    <Dialog title={`Solved in ${formatTime(time)}`} wide={run.won && review !== undefined} sudden>
      <p class="verdict">
        <strong>{counted(moves, 'move')}</strong>
        {review && shortest === moves && ', the fewest possible'}
        {shortest < moves && `; the fewest possible is ${grouped(shortest)}`}. {sentences.join(' ')}
      </p>
      {review && run.won && <RunReview run={run} review={review} />}
      <div class="button-row">
        <Button label="Share" onClick={() => shareResult(app)} />
        {ghostToSend(state) && (
          <Button
            label={rival && rival.text !== OWN_BEST ? 'Send your ghost back' : 'Send your ghost'}
            icon="ghost"
            onClick={() => shareGhost(app)}
          />
        )}
        {current.record.best?.ghost && (
          <Button label="Race your best" onClick={() => raceBest(app)} />
        )}
        <Button label="Next maze" look="primary" autofocus onClick={() => newMaze(app)} />
      </div>
    </Dialog>
  );
}

/** What a daily maze has counted for. */
function dailyNotes({ current, attempt, profile }: State, date: string): string[] {
  const [daily, first] = [current?.daily, current?.record.first];
  if (!daily || !first) return [];
  const notes: string[] = [];
  if (first.at !== attempt?.outcome?.result.at) {
    notes.push(`Share sends your first result, ${formatTime(first.time)}.`);
  }
  const days = streak(profile.dailies, date);
  if (!profile.dailies.includes(daily)) {
    notes.push(
      first.helped
        ? 'It adds nothing to your streak.'
        : 'A daily adds to your streak only on its day.',
    );
  } else if (days > 0) notes.push(`Daily streak: ${counted(days, 'day')}.`);
  return notes;
}

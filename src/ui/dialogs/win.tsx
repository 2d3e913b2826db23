import type { VNode } from 'preact';
import { streak } from '../../game/daily.ts';
import { formatTime } from '../../game/time.ts';
import { verdict } from '../../game/verdict.ts';
import { inWords, say, type Phrase } from '../../messages/phrase.ts';
import { newMaze } from '../../store/mazes/recipes.ts';
import { raceBest } from '../../store/play/restart.ts';
import { OWN_BEST } from '../../store/play/state.ts';
import { today } from '../../store/profile.ts';
import { ghostToSend, shareGhost, shareResult } from '../../store/share.ts';
import type { State } from '../../store/state.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { RunReview } from '../play/run-review.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

export function WinDialog(): VNode | null {
  const t = useWords();
  const app = useApp();
  const state = useStore((all) => all);
  const { mode, current, attempt } = state;
  if (mode.kind !== 'won' || !current || !attempt) return null;
  const { result, otherBest, review } = mode;
  const { run, rival } = attempt;
  const { time, moves, helped } = result;
  const shortest = review && review.shortest.length - 1;
  const sentences = [
    ...verdict({ time, helped, ghost: rival?.ghost.time, best: otherBest }),
    ...dailyNotes(state, today(app)),
  ];
  return (
    <Dialog title={t.win.title(formatTime(time))} wide={run.won && review !== undefined} sudden>
      <p class="verdict">
        <strong>{t.win.moves(moves, shortest)}</strong> {inWords(t, say.text.sentences(sentences))}
      </p>
      {review && run.won && <RunReview run={run} review={review} />}
      <div class="button-row">
        <Button label={t.win.share} onClick={() => shareResult(app)} />
        {ghostToSend(state) && (
          <Button
            label={rival && rival.text !== OWN_BEST ? t.win.ghostBack : t.win.ghost}
            icon="ghost"
            onClick={() => shareGhost(app)}
          />
        )}
        {current.record.best?.ghost && (
          <Button label={t.win.raceBest} onClick={() => raceBest(app)} />
        )}
        <Button label={t.win.next} look="primary" autofocus onClick={() => newMaze(app)} />
      </div>
    </Dialog>
  );
}

/** What a daily maze has counted for. */
function dailyNotes({ current, attempt, profile }: State, date: string): Phrase[] {
  const [daily, first] = [current?.daily, current?.record.first];
  if (!daily || !first) return [];
  const notes: Phrase[] = [];
  if (first.at !== attempt?.outcome?.result.at) {
    notes.push(say.win.firstCounts(formatTime(first.time)));
  }
  const days = streak(profile.dailies, date);
  if (!profile.dailies.includes(daily)) {
    notes.push(first.helped ? say.win.noStreak() : say.win.late());
  } else if (days > 0) notes.push(say.win.streak(days));
  return notes;
}

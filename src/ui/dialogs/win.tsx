import type { VNode } from 'preact';
import { costOfPath } from '../../core/terrain.ts';
import { streak } from '../../game/daily.ts';
import { journeyLevel, LEVEL_COUNT, MOST_STARS, starsFor } from '../../game/journey/journey.ts';
import { formatTime } from '../../game/time.ts';
import { verdict } from '../../game/verdict.ts';
import { inWords, say, type Phrase } from '../../messages/phrase.ts';
import { goOn, levelAfterWin } from '../../store/mazes/by-name.ts';
import { newMaze } from '../../store/mazes/recipes.ts';
import { reportMissingCode } from '../../store/messages.ts';
import { raceBest, restart } from '../../store/play/restart.ts';
import { OWN_BEST } from '../../store/play/state.ts';
import { today } from '../../store/profile.ts';
import { ghostToSend, shareGhost, shareResult } from '../../store/share.ts';
import type { State } from '../../store/state.ts';
import { Button } from '../kit/button.tsx';
import { Fold } from '../kit/card.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Stars } from '../kit/stars.tsx';
import { lazy } from '../kit/lazy.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

const RunReview = lazy(async () => (await import('../play/run-review.tsx')).RunReview);

export function WinDialog(): VNode | null {
  const t = useWords();
  const app = useApp();
  const state = useStore((all) => all);
  const { mode, current, attempt } = state;
  if (mode.kind !== 'won' || !current || !attempt) return null;
  const { result, otherBest, review } = mode;
  const { run, rival } = attempt;
  const { time, moves, helped } = result;
  const stars = current.journey && starsFor(current.journey, result);
  const least = review && costOfPath(run.maze, review.shortest);
  const score = run.maze.costs ? t.costs.won(run.cost, least) : t.win.moves(moves, least);
  const sentences = [
    ...verdict({ time, helped, ghost: rival?.ghost.time, best: otherBest }),
    ...dailyNotes(state, today(app)),
  ];
  if (current.journey && stars !== MOST_STARS && !helped) {
    sentences.unshift(say.journey.overPar(journeyLevel(current.journey).par));
  }
  return (
    <Dialog title={t.win.title(formatTime(time))} sudden>
      <p class="verdict">
        <strong>{score}</strong> {inWords(t, say.text.sentences(sentences))}
      </p>
      {stars && <Stars count={stars} />}
      {current.own?.drawn ? <BackToDrawing /> : <NextStep />}
      <div class="after-win">
        <Button label={t.win.share} look="quiet" onClick={() => shareResult(app)} />
        {ghostToSend(state) && (
          <Button
            label={rival && rival.text !== OWN_BEST ? t.win.ghostBack : t.win.ghost}
            look="quiet"
            onClick={() => shareGhost(app)}
          />
        )}
        {stars && stars < MOST_STARS ? (
          <Button label={t.journey.retry} look="quiet" onClick={() => restart(app)} />
        ) : (
          current.record.best?.ghost && (
            <Button label={t.play.raceBest} look="quiet" onClick={() => raceBest(app)} />
          )
        )}
      </div>
      {review && run.won && (
        <Fold title={t.win.compare}>
          <RunReview run={run} review={review} />
        </Fold>
      )}
    </Dialog>
  );
}

function BackToDrawing(): VNode {
  const t = useWords();
  const app = useApp();
  const edit = (): void => {
    import('../../store/make/editor.ts').then(
      ({ keepEditing }) => keepEditing(app),
      () => reportMissingCode(app),
    );
  };
  return (
    <div class="next-step">
      <Button label={t.win.next} onClick={() => newMaze(app)} />
      <Button label={t.win.edit} look="primary" autofocus onClick={edit} />
    </div>
  );
}

function NextStep(): VNode {
  const t = useWords();
  const app = useApp();
  const level = useStore(levelAfterWin);
  const played = useStore(({ current }) => current?.journey);
  const begun = useStore(({ profile }) => profile.stars.length > 0);
  const invited = level !== undefined && !played;
  let label = t.win.next;
  if (level) label = begun ? t.journey.resume(level) : t.journey.start(level);
  if (played && level === played + 1) label = t.journey.next;
  return (
    <>
      {invited && !begun && <p class="muted">{t.journey.invitation}</p>}
      {played === LEVEL_COUNT && <p>{level ? t.journey.last : t.journey.finished}</p>}
      <div class="next-step">
        {invited && <Button label={t.win.next} onClick={() => newMaze(app)} />}
        <Button label={label} look="primary" autofocus onClick={() => goOn(app)} />
      </div>
    </>
  );
}

/** What a daily has counted for. */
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

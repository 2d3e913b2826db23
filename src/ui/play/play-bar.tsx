import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../core/errors.ts';
import { formatTime } from '../../game/time.ts';
import { raceBest, showHint } from '../../store/aids.ts';
import { elapsedOf } from '../../store/clock.ts';
import { openDialog } from '../../store/messages.ts';
import { restart, undo } from '../../store/moves.ts';
import type { Play } from '../../store/state.ts';
import { Button } from '../kit/button.tsx';
import { useStore } from '../use-store.ts';

export function PlayBar(): VNode {
  const play = useStore((state) => state.play);
  const best = useStore(({ save, play }) => play && save.results.get(play.key));
  const cannotSave = useStore((state) => state.cannotSave);
  if (!play) return <div class="bar-row" />;
  const { run, rival, abandoned } = play;
  const { length: moves } = run.moves;
  const canUndo = moves > 0 || abandoned !== undefined;
  return (
    <div class="bar-row play-bar">
      <p class="score">
        <Timer play={play} /> · <span>{counted(moves, 'move')}</span>
        {rival && <span class="to-beat rival">ghost {formatTime(rival.ghost.time)}</span>}
        {!rival && best && <span class="to-beat">best {formatTime(best.time)}</span>}
      </p>
      <p class="tip" role="status">
        {cannotSave ? (
          <strong>Clew cannot save: storage is full or blocked.</strong>
        ) : (
          moves === 0 && <Invitation play={play} />
        )}
      </p>
      {run.won ? (
        <Button label="Result" onClick={() => openDialog('win')} />
      ) : (
        <>
          {best?.ghost && !rival && !canUndo ? (
            <Button
              label="Race your best"
              icon="ghost"
              bare="narrow"
              look="quiet"
              onClick={raceBest}
            />
          ) : (
            <Button
              label="Undo"
              icon="undo"
              bare="narrow"
              look="quiet"
              disabled={!canUndo}
              onClick={undo}
            />
          )}
          <Button label="Hint" icon="hint" bare="narrow" look="quiet" onClick={showHint} />
        </>
      )}
      <Button label="Restart" icon="restart" bare="narrow" look="quiet" onClick={restart} />
    </div>
  );
}

function Invitation({ play }: { play: Play }): VNode {
  if (play.abandoned) return <>Restarted. Undo brings your run back.</>;
  if (play.rival) return <>The ghost sets off with your first move.</>;
  return (
    <>
      <span class="with-keyboard">Lead the thread to the ring with the arrow keys.</span>
      <span class="with-touch">Swipe, or drag the dot, to reach the ring.</span>
    </>
  );
}

function Timer({ play }: { play: Play }): VNode {
  const [tick, setTick] = useState(0);
  useLayoutEffect(() => {
    if (play.since === undefined) return undefined;
    const timer = setTimeout(() => setTick(tick + 1), 1000 - (elapsedOf(play) % 1000));
    return () => clearTimeout(timer);
  }, [play, tick]);
  return (
    <strong role="timer" aria-label="Time">
      {formatTime(elapsedOf(play))}
    </strong>
  );
}

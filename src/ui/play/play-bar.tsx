import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../core/errors.ts';
import { formatTime } from '../../game/time.ts';
import { showHint } from '../../store/play/aids.ts';
import { undo } from '../../store/play/moves.ts';
import { raceBest, restart } from '../../store/play/restart.ts';
import { elapsedOf, type Attempt } from '../../store/play/state.ts';
import { showResult } from '../../store/play/win.ts';
import { Button } from '../kit/button.tsx';
import { useApp, useStore } from '../use-store.ts';

export function PlayBar(): VNode {
  const app = useApp();
  const attempt = useStore((state) => state.attempt);
  const record = useStore((state) => state.current?.record);
  const cannotSave = useStore((state) => state.cannotSave);
  if (!attempt || !record) return <div class="bar-row" />;
  const { run, rival, abandoned, outcome } = attempt;
  const { best } = record;
  const moves = outcome?.result.moves ?? run.moves.length;
  const helped = outcome ? outcome.result.helped : record.helped;
  return (
    <div class="bar-row play-bar">
      <p class="score">
        <Timer attempt={attempt} /> · <span>{counted(moves, 'move')}</span>
        {rival && <span class="to-beat rival">ghost {formatTime(rival.ghost.time)}</span>}
        {!rival && best && !helped && <span class="to-beat">best {formatTime(best.time)}</span>}
        {helped && <span class="to-beat">with help</span>}
      </p>
      <p class={cannotSave ? 'tip warning' : 'tip'} role="status">
        {cannotSave ? (
          <strong>Clew cannot save: storage is full or blocked.</strong>
        ) : (
          <Tip attempt={attempt} />
        )}
      </p>
      {outcome ? (
        <Button label="Result" onClick={() => showResult(app)} />
      ) : (
        <>
          {best?.ghost && !rival && moves === 0 && !abandoned ? (
            <Button
              label="Race your best"
              icon="ghost"
              bare="narrow"
              look="quiet"
              onClick={() => raceBest(app)}
            />
          ) : (
            <Button
              label="Undo"
              icon="undo"
              bare="narrow"
              look="quiet"
              disabled={!run.canUndo && !abandoned}
              onClick={() => undo(app)}
            />
          )}
          <Button
            label="Hint"
            title="Hint: a maze with help sets no record"
            icon="hint"
            bare="narrow"
            look="quiet"
            onClick={() => showHint(app)}
          />
        </>
      )}
      <Button
        label="Restart"
        icon="restart"
        bare="narrow"
        look="quiet"
        onClick={() => restart(app)}
      />
    </div>
  );
}

function Tip({ attempt }: { attempt: Attempt }): VNode | null {
  if (attempt.outcome) return <>Solved. Restart plays it again.</>;
  if (attempt.run.moves.length > 0) return null;
  if (attempt.abandoned) return <>Restarted. Undo brings your run back.</>;
  if (attempt.rival) return <>The ghost sets off with your first move.</>;
  return (
    <>
      <span class="with-keyboard">Lead the thread to the ring with the arrow keys.</span>
      <span class="with-touch">Swipe, or drag the dot, to reach the ring.</span>
    </>
  );
}

function Timer({ attempt }: { attempt: Attempt }): VNode {
  const { clock } = useApp().platform;
  const [tick, setTick] = useState(0);
  const elapsed = elapsedOf(attempt, clock.now());
  useLayoutEffect(() => {
    if (attempt.since === undefined) return undefined;
    return clock.after(1000 - (elapsed % 1000), () => setTick(tick + 1));
  }, [attempt, tick]);
  return (
    <strong role="timer" aria-label="Time">
      {formatTime(elapsed)}
    </strong>
  );
}

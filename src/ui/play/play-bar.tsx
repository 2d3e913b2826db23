import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { journeyLevel } from '../../game/journey/journey.ts';
import { describeCapture, describeHint } from '../../game/narration.ts';
import { formatTime } from '../../game/time.ts';
import { inWords } from '../../messages/phrase.ts';
import { modeIf } from '../../store/mode.ts';
import { showHint } from '../../store/play/aids.ts';
import { facingOf } from '../../store/play/inside.ts';
import { canWait, undo, wait } from '../../store/play/moves.ts';
import { raceBest, restart } from '../../store/play/restart.ts';
import { elapsedOf, type Attempt } from '../../store/play/state.ts';
import { showResult } from '../../store/play/win.ts';
import { Button } from '../kit/button.tsx';
import { TerrainLegend } from '../kit/terrain-legend.tsx';
import { useApp, useStore, useTheme, useWords } from '../use-store.ts';

export function PlayBar(): VNode {
  const t = useWords();
  const app = useApp();
  const attempt = useStore((state) => state.attempt);
  const record = useStore((state) => state.current?.record);
  const cannotSave = useStore((state) => state.cannotSave);
  const journey = useStore((state) => state.current?.journey);
  const waits = useStore(canWait);
  if (!attempt || !record) return <div class="bar-row" />;
  const { run, rival, abandoned, outcome } = attempt;
  const { best } = record;
  const moves = outcome?.result.moves ?? run.moves.length;
  const helped = outcome ? outcome.result.helped : record.helped;
  return (
    <div class="bar-row play-bar">
      <p class="score">
        <Timer /> · <span>{run.maze.costs ? t.costs.total(run.cost) : t.units.moves(moves)}</span>
        {rival && <span class="to-beat rival">{t.play.ghost(formatTime(rival.ghost.time))}</span>}
        {journey && !rival && (
          <span class="to-beat">{t.journey.par(journeyLevel(journey).par)}</span>
        )}
        {!journey && !rival && best && !helped && (
          <span class="to-beat">{t.play.best(formatTime(best.time))}</span>
        )}
        {helped && <span class="to-beat">{t.play.helped}</span>}
      </p>
      <p
        class={cannotSave ? 'tip warning' : 'tip'}
        data-teaches={
          journey ??
          run.maze.puzzle?.rules ??
          (run.maze.costs && 'terrain') ??
          (run.maze.grid.plan.crossings && 'bridges')
        }
        role="status"
      >
        {cannotSave ? <strong>{t.play.cannotSave}</strong> : <Tip />}
      </p>
      {outcome ? (
        <Button label={t.play.result} onClick={() => showResult(app)} />
      ) : (
        <>
          {waits && (
            <Button
              label={t.play.wait}
              title={t.play.waitHelp}
              look="quiet"
              disabled={run.lost}
              onClick={() => wait(app)}
            />
          )}
          {best?.ghost && !rival && moves === 0 && !abandoned ? (
            <Button
              label={t.play.raceBest}
              icon="ghost"
              bare="narrow"
              look="quiet"
              onClick={() => raceBest(app)}
            />
          ) : (
            <Button
              label={t.play.undo}
              icon="undo"
              bare="narrow"
              look={run.lost ? 'primary' : 'quiet'}
              disabled={!run.canUndo && !abandoned}
              onClick={() => undo(app)}
            />
          )}
          <Button
            label={t.play.hint}
            title={t.play.hintHelp}
            icon="hint"
            bare="narrow"
            look="quiet"
            onClick={() => showHint(app)}
          />
        </>
      )}
      <Button
        label={t.play.restart}
        icon="restart"
        bare="narrow"
        look="quiet"
        onClick={() => restart(app)}
      />
    </div>
  );
}

/** Not passed as a prop: Preact can hold on to old props, and would keep a whole old maze with them. */
function useAttempt(): Attempt {
  return useStore(({ attempt }) => attempt!);
}

function Tip(): VNode | null {
  const t = useWords();
  const hint = useStore(({ mode }) => modeIf('play', mode)?.hint);
  const facing = useStore(facingOf);
  const { run, outcome, abandoned, rival } = useAttempt();
  const { puzzle, grid } = run.maze;
  const inside = facing !== undefined;
  const begun = run.moves.length > 0;
  if (outcome) return <>{t.play.solved}</>;
  if (hint && (puzzle || inside))
    return <strong>{inWords(t, describeHint(run, hint, facing))}</strong>;
  if (run.lost) return <strong>{inWords(t, describeCapture(run))}</strong>;
  if (abandoned) return <>{t.play.restarted}</>;
  if (rival && !begun) return <>{t.play.ghostWaits}</>;
  return (
    <>
      <HowToPlay inside={inside} begun={begun} /> {grid.plan.crossings && t.play.bridges}
    </>
  );
}

function HowToPlay({ inside, begun }: { inside: boolean; begun: boolean }): VNode | null {
  const t = useWords();
  const lesson = useStore(({ current }) =>
    current?.journey ? t.levelNotes[current.journey] : undefined,
  );
  const theme = useTheme();
  const { puzzle, costs } = useAttempt().run.maze;
  if (lesson) return <>{lesson}</>;
  if (puzzle && (begun || !inside)) return <>{t.rules[puzzle.rules].summary}</>;
  if (costs && (begun || !inside)) {
    return (
      <>
        {t.costs.aim} <TerrainLegend costs={costs} t={t} theme={theme} />
      </>
    );
  }
  if (begun) return null;
  return (
    <>
      <span class="with-keyboard">{t[inside ? 'inside' : 'play'].byKeys}</span>
      <span class="with-touch">{t[inside ? 'inside' : 'play'].byTouch}</span>
    </>
  );
}

function Timer(): VNode {
  const attempt = useAttempt();
  const t = useWords();
  const { clock } = useApp().platform;
  const [tick, setTick] = useState(0);
  const elapsed = elapsedOf(attempt, clock.now());
  useLayoutEffect(() => {
    if (attempt.since === undefined) return undefined;
    return clock.after(1000 - (elapsed % 1000), () => setTick(tick + 1));
  }, [attempt, tick]);
  return (
    <strong role="timer" aria-label={t.play.time}>
      {formatTime(elapsed)}
    </strong>
  );
}

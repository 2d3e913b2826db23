import type { VNode } from 'preact';
import { inWords } from '../../messages/phrase.ts';
import { lessonTool } from '../../input/lesson-tool.ts';
import { tools } from '../../input/tools.ts';
import { helpWouldCount } from '../../store/help.ts';
import { teach } from '../../store/learn/lesson.ts';
import { lessonRefusal } from '../../store/learn/refusal.ts';
import { modeIf, playbackOf } from '../../store/mode.ts';
import { Button } from '../kit/button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { WaitingPanel } from '../kit/waiting-panel.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { Commentary } from './commentary.tsx';
import { Comparison } from './comparison.tsx';
import { DistanceCard } from './distance-card.tsx';
import { Tuning } from './hands-on.tsx';
import { InnerState } from './inner-state.tsx';
import { LessonPicker } from './lesson-picker.tsx';
import { ReadyLessons } from './ready-lessons.tsx';

const Check = lazy(async () => (await import('./check.tsx')).Check);
const VerdictNote = lazy(async () => (await import('./verdict.tsx')).VerdictNote);

tools.learn = lessonTool;

export function Learn(): VNode {
  const t = useWords();
  const checking = useStore(({ lesson }) => lesson.watch === 'answer');
  const maze = useStore(({ current }) => current?.maze);
  if (!maze) return <WaitingPanel />;
  return (
    <>
      <section class="panel" aria-label={t.learn.lesson}>
        <ReadyLessons />
        <LessonPicker maze={maze} />
        {checking ? <Check maze={maze} /> : <Details />}
        <Tuning maze={maze} />
      </section>
      {checking ? <VerdictNote /> : <Commentary />}
    </>
  );
}

function Details(): VNode | null {
  const t = useWords();
  const app = useApp();
  const playback = useStore(({ mode }) => playbackOf(mode));
  const mode = useStore((state) => modeIf('distance', state.mode));
  const costly = useStore(helpWouldCount);
  const idle = useStore(({ busy, error }) => !busy && !error);
  const refusal = useStore(({ current, lesson }) => {
    const reason = current && lessonRefusal(current.maze, lesson);
    return reason && t.text.sentence(inWords(t, reason));
  });
  if (refusal && idle) return <p class="card">{refusal}</p>;
  if (mode?.distances) return <DistanceCard distances={mode.distances} />;
  if (!playback) {
    if (!idle) return null;
    return (
      <>
        {mode && costly && <p class="described">{t.learn.distancesHelp}</p>}
        <Button label={t.learn[mode ? 'showDistances' : 'start']} onClick={() => teach(app, {})} />
      </>
    );
  }
  const { tracks } = playback;
  return tracks.length > 1 ? <Comparison tracks={tracks} /> : <InnerState track={tracks[0]} />;
}

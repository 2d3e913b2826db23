import type { VNode } from 'preact';
import { helpWouldCount } from '../../store/help.ts';
import { teach } from '../../store/learn/lesson.ts';
import { modeIf, playbackOf } from '../../store/mode.ts';
import { Button } from '../kit/button.tsx';
import { useApp, useStore } from '../use-store.ts';
import { Commentary } from './commentary.tsx';
import { Comparison } from './comparison.tsx';
import { DistanceCard } from './distance-card.tsx';
import { InnerState } from './inner-state.tsx';
import './learn.css';
import { LessonPicker } from './lesson-picker.tsx';

export function Learn(): VNode {
  return (
    <>
      <section class="panel" aria-label="Lesson">
        <LessonPicker />
        <Details />
      </section>
      <Commentary />
    </>
  );
}

function Details(): VNode | null {
  const app = useApp();
  const playback = useStore(({ mode }) => playbackOf(mode));
  const mode = useStore((state) => modeIf('distance', state.mode));
  const costly = useStore(helpWouldCount);
  const idle = useStore(({ current, busy, error }) => !!current && !busy && !error);
  if (mode?.distances) return <DistanceCard distances={mode.distances} />;
  if (mode && idle) {
    return (
      <div class="card stack">
        {costly && <p>Distances show the way, so this maze will then set no record.</p>}
        <Button label="Show the distances" onClick={() => teach(app, {})} />
      </div>
    );
  }
  if (!playback)
    return idle ? <Button label="Start the lesson" onClick={() => teach(app, {})} /> : null;
  const { tracks } = playback;
  return tracks.length > 1 ? (
    <Comparison tracks={tracks} />
  ) : (
    <InnerState cursor={tracks[0].cursor} />
  );
}

import type { VNode } from 'preact';
import { teach } from '../../store/lesson.ts';
import { Button } from '../kit/button.tsx';
import { useStore } from '../use-store.ts';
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
        <Findings />
      </section>
      <Commentary />
    </>
  );
}

function Findings(): VNode | null {
  const playback = useStore((state) => state.playback);
  const distances = useStore((state) => state.distances);
  const idle = useStore(({ maze, busy, error }) => !!maze && !busy && !error);
  if (distances) return <DistanceCard distances={distances} />;
  if (!playback) return idle ? <Button label="Start the lesson" onClick={() => teach({})} /> : null;
  const { tracks } = playback;
  return tracks.length > 1 ? (
    <Comparison tracks={tracks} />
  ) : (
    <InnerState cursor={tracks[0].cursor} />
  );
}
